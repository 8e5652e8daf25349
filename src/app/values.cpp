#include "app/values.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "core/error.hpp"
#include "core/whole_number.hpp"
#include "core/words.hpp"
#include "game/input/script.hpp"
#include "game/upgrades/catalogue.hpp"

namespace swathe::app {
namespace {

// The one of an enum that has that name, in any letter case.
template <class Enum>
std::optional<Enum> named(std::span<const std::string_view> names, std::string_view text) {
    const auto found = std::ranges::find(names, lower_case(text));
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

std::vector<std::string_view> between_commas(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::size_t begin = 0; begin <= text.size(); begin += words.back().size() + 1)
        words.push_back(text.substr(begin, text.find(',', begin) - begin));
    return words;
}

template <class Number = float>
std::vector<Number> read_numbers(std::string_view text, std::size_t count, std::string_view wanted) {
    constexpr double furthest = 1e6;
    std::vector<Number> numbers;
    for (std::string_view word : between_commas(text)) {
        word.remove_prefix(std::min(word.find_first_not_of(' '), word.size()));
        const std::optional<double> number = parse_number(word);
        if (!number || std::abs(*number) > furthest) throw BadValue(text, wanted);
        numbers.push_back(static_cast<Number>(*number));
    }
    if (numbers.size() != count) throw BadValue(text, wanted);
    return numbers;
}

}  // namespace

BadValue::BadValue(std::string_view text, std::string_view wanted)
    : std::runtime_error(fmt::format("{} will not do; give {}", in_quotes(text), wanted)) {}

std::uint64_t read_seed(std::string_view text) {
    const auto seed = parse_whole<std::uint64_t>(text);
    if (!seed) throw BadValue(text, fmt::format("a whole number from 0 to {}", ~std::uint64_t{0}));
    return *seed;
}

int read_count(std::string_view text, int least, int most) {
    const auto count = parse_whole<int>(text);
    if (!count || *count < least || *count > most)
        throw BadValue(text, fmt::format("a whole number from {} to {}", least, most));
    return *count;
}

double read_seconds(std::string_view text) {
    const std::optional<double> seconds = parse_number(text);
    if (!seconds || *seconds < 0.0 || *seconds > game::Script::longest) {
        throw BadValue(text, fmt::format("seconds from 0 to {}, like 2.5", game::Script::longest));
    }
    return *seconds;
}

glm::vec3 read_point(std::string_view text) {
    const std::vector<float> numbers = read_numbers(text, 3, "x,y,z, like 2,0,-10.5");
    return {numbers[0], numbers[1], numbers[2]};
}

glm::vec3 read_direction(std::string_view text) {
    constexpr std::string_view wanted =
        "a direction x,y,z that is not zero, with no number above a million, like 0,1,0";
    const std::vector<float> numbers = read_numbers(text, 3, wanted);
    const glm::dvec3 direction(numbers[0], numbers[1], numbers[2]);
    if (direction == glm::dvec3(0.0)) throw BadValue(text, wanted);
    return glm::normalize(direction);
}

float read_distance(std::string_view text) {
    const std::optional<double> distance = parse_number(text);
    if (!distance || *distance <= 0.0) throw BadValue(text, "a distance above 0, like 0.3");
    return static_cast<float>(std::min(*distance, 1e12));
}

float read_radius(std::string_view text) {
    constexpr std::string_view wanted = "metres from 10 to 1000000, like 600";
    const float radius = read_numbers(text, 1, wanted).front();
    if (radius < 10.0f) throw BadValue(text, wanted);
    return radius;
}

geo::LatLon read_lat_lon(std::string_view text) {
    constexpr std::string_view wanted =
        "latitude (-90 to 90) and then longitude (-180 to 180), like 43.7384,7.4246";
    const std::vector<double> numbers = read_numbers<double>(text, 2, wanted);
    if (std::abs(numbers[0]) > 90.0 || std::abs(numbers[1]) > 180.0) throw BadValue(text, wanted);
    return {numbers[0], numbers[1]};
}

std::string read_model(std::string_view text) {
    if (text.empty()) throw BadValue(text, "husk, or the name of a .glb, .gltf or .vrm file");
    return std::string(text);
}

std::optional<game::EnemyKind> kind_named(std::string_view name) {
    for (const game::EnemyKind kind : game::enemy_kinds) {
        if (name_of(kind) == lower_case(name)) return kind;
    }
    return std::nullopt;
}

std::vector<game::EnemyKind> read_kinds(std::string_view text) {
    std::vector<game::EnemyKind> kinds;
    for (const std::string_view word : between_commas(text)) {
        const std::optional<game::EnemyKind> kind = kind_named(word);
        if (!kind || kind == game::EnemyKind::giant)
            throw BadValue(text, "some of husk, leaper, caster, brute and bomber, with commas between");
        kinds.push_back(*kind);
    }
    return kinds;
}

std::vector<game::Upgrade> read_upgrades(std::string_view text) {
    std::vector<game::Upgrade> upgrades;
    for (const std::string_view word : between_commas(text)) {
        const auto upgrade = named<game::Upgrade>(game::upgrade_names, word);
        if (!upgrade) {
            std::string all;
            for (const std::string_view one : game::upgrade_names) all.append(one).append(", ");
            throw BadValue(text, "some of " + all + "with commas between");
        }
        upgrades.push_back(*upgrade);
        if (std::ranges::count(upgrades, *upgrade) > game::ranks_of(*upgrade))
            throw BadValue(text, fmt::format("a list with at most {} of {}", game::ranks_of(*upgrade), word));
    }
    return upgrades;
}

ui::Layers read_layers(std::string_view text) {
    ui::Layers layers;
    for (const std::string_view word : between_commas(text)) {
        const auto layer = named<std::size_t>(ui::layer_names, word);
        if (!layer) throw BadValue(text, "some of timers, navmesh, flow and capsules, with commas between");
        layers.set(*layer);
    }
    return layers;
}

game::Habit read_habit(std::string_view text) {
    if (const auto habit = named<game::Habit>(game::habit_names, text)) return *habit;
    throw BadValue(text, "mixed, rifle, raygun, blade, circling or camping");
}

game::Difficulty read_difficulty(std::string_view text) {
    if (const auto difficulty = named<game::Difficulty>(game::difficulty_names, text)) return *difficulty;
    throw BadValue(text, "easy, normal or hard");
}

Transform read_camera(std::string_view text) {
    const std::vector<float> numbers =
        read_numbers(text, 5, "x,y,z,yaw,pitch in metres and degrees, like 0,30,60,0,-25");
    return {{numbers[0], numbers[1], numbers[2]}, look_rotation(numbers[3], numbers[4])};
}

glm::ivec2 read_picture_size(std::string_view text) {
    constexpr int least = 16;
    constexpr int most = 8192;
    const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
    const glm::ivec2 size{parse_whole<int>(text.substr(0, cross)).value_or(0),
                          parse_whole<int>(text.substr(std::min(cross + 1, text.size()))).value_or(0)};
    if (size != glm::clamp(size, least, most))
        throw BadValue(text, fmt::format("WxH, each from {} to {}, like 1920x1080", least, most));
    return size;
}

view::Quality read_quality(std::string_view text) {
    if (const auto quality = named<view::Quality>(quality_names, text)) return *quality;
    throw BadValue(text, "low, medium or high");
}

std::string read_path(std::string_view text, std::string_view extension) {
    if (text.empty()) throw BadValue(text, "the name of a file");
    const std::string given = lower_case(std::filesystem::path(text).extension().string());
    if (!extension.empty() && !given.empty() && given != extension)
        throw BadValue(text, fmt::format("a name that ends in {}", extension));
    return std::string(text);
}

bool names_an_animation(std::string_view path) {
    return lower_case(std::filesystem::path(path).extension().string()) == ".webp";
}

std::string read_picture_path(std::string_view text) {
    return read_path(text, names_an_animation(text) ? ".webp" : ".png");
}

}  // namespace swathe::app
