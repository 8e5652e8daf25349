#include "forge/giant.hpp"

#include "forge/husk.hpp"

namespace swathe::forge {

const mesh::Character& giant() {
    return husk();
}

}  // namespace swathe::forge
