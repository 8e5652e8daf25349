#include "slice/body.hpp"
