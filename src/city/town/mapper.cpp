#include "city/town/mapper.hpp"

#include "core/words.hpp"

namespace swathe::city {
namespace {

geo::Tags tags_from(std::string_view text) {
    geo::Tags tags;
    while (!text.empty()) {
        const std::string_view tag = take_until(text, " ");
        tags.pairs.emplace_back(tag.substr(0, tag.find('=')), tag.substr(tag.find('=') + 1));
    }
    return tags;
}

}  // namespace

void Mapper::node(glm::vec2 at, std::string_view tags) {
    map_.nodes.push_back({{geo::ObjectId::Type::node, ++last_id_}, tags_from(tags), at});
}

void Mapper::way(geo::Line points, std::string_view tags) {
    geo::Way way{{geo::ObjectId::Type::way, ++last_id_}, tags_from(tags), std::move(points)};
    for (const glm::vec2 point : way.points) {
        const std::pair place(std::lround(10.0f * point.x), std::lround(10.0f * point.y));
        way.nodes.push_back(nodes_.try_emplace(place, ++last_id_).first->second);
    }
    map_.ways.push_back(std::move(way));
}

void Mapper::area(geo::Polygon polygon, std::string_view tags) {
    geo::wind(polygon);
    map_.areas.push_back({{geo::ObjectId::Type::way, ++last_id_}, tags_from(tags), {std::move(polygon)}});
}

}  // namespace swathe::city
