#include "forge/enemies.hpp"

#include "forge/bomber/design.hpp"
#include "forge/brute/design.hpp"
#include "forge/caster/design.hpp"
#include "forge/leaper/design.hpp"

namespace swathe::forge {

const mesh::Character& leaper() {
    static const mesh::Character made = kin::make_character(kin::leaper_parts::blueprint());
    return made;
}

const mesh::Character& caster() {
    static const mesh::Character made = kin::make_character(kin::caster_parts::blueprint());
    return made;
}

const mesh::Character& brute() {
    static const mesh::Character made = kin::make_character(kin::brute_parts::blueprint());
    return made;
}

const mesh::Character& bomber() {
    static const mesh::Character made = kin::make_character(kin::bomber_parts::blueprint());
    return made;
}

}  // namespace swathe::forge
