#include "forge/town/finish.hpp"

namespace swathe::forge {

glm::vec2 repeat_of(Finish finish) {
    if (finish == Finish::shop_front || finish == Finish::doors) return {8.0f, 1.0f};
    return glm::vec2(finish == Finish::climbing_strip ? 1.0f : 8.0f);
}

TownLooks town_looks() {
    return {.materials = std::vector<mesh::Material>(finish_count, {.colour = glm::vec3(0.44f)})};
}

}  // namespace swathe::forge
