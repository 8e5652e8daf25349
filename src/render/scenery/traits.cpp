#include "render/scenery/traits.hpp"

namespace swathe::render {

Traits::Traits(const mesh::Material& material) {
    using forge::Finish;
    // One whose maps have been taken off is like any other.
    if (material.colour_texture >= 0 && material.normal_texture >= 0)
        finish = forge::finish_named(material.name);
    if (finish && forge::is_front(*finish) && material.emissive_texture < 0) finish.reset();
    if (!finish) return;
    role = forge::is_front(*finish)          ? Role::front
           : *finish <= Finish::concrete     ? Role::wall
           : *finish <= Finish::roofing_felt ? Role::roof
           : *finish <= Finish::rock         ? Role::ground
           : *finish == Finish::water        ? Role::water
           : *finish == Finish::leaves       ? Role::leaves
                                             : Role::fitting;
}

float Traits::least_pixels() const {
    if (role == Role::fitting || role == Role::leaves) return 3.0f;
    return role <= Role::roof ? 1.5f : 0.0f;
}

}  // namespace swathe::render
