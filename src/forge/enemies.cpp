#include "forge/enemies.hpp"

#include "forge/husk.hpp"

namespace swathe::forge {

const mesh::Character& leaper() {
    return husk();
}

const mesh::Character& caster() {
    return husk();
}

const mesh::Character& brute() {
    return husk();
}

const mesh::Character& bomber() {
    return husk();
}

}  // namespace swathe::forge
