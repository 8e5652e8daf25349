#include "city/tag_values.hpp"

#include <array>
#include <charconv>
#include <string>

#include "core/whole_number.hpp"
#include "core/words.hpp"

namespace swathe::city {
namespace {

constexpr float metres_in_a_foot = 0.3048f;
constexpr float metres_in_an_inch = 0.0254f;

// Takes words and numbers off the front of a value.
class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) {}

    bool done() {
        skip_spaces();
        return rest_.empty();
    }
    bool take(std::initializer_list<std::string_view> words) {
        skip_spaces();
        for (const std::string_view word : words) {
            if (!rest_.starts_with(word)) continue;
            rest_.remove_prefix(word.size());
            return true;
        }
        return false;
    }
    std::optional<float> number() {
        take({"~", "≈", ">", "<", "+", "approx.", "approx", "about", "circa", "ca.", "ca"});
        skip_spaces();
        float value = 0.0f;
        const auto [end, fault] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (fault != std::errc() || !std::isfinite(value)) return std::nullopt;
        rest_.remove_prefix(end - rest_.data());
        return value;
    }
    bool take_dash() { return take({"-", "–", "—", "to"}); }

private:
    void skip_spaces() {
        constexpr std::string_view fixed_space = "\u00a0";
        while (rest_.starts_with(' ') || rest_.starts_with(fixed_space))
            rest_.remove_prefix(rest_.front() == ' ' ? 1 : fixed_space.size());
    }

    std::string_view rest_;
};

std::optional<float> take_unit(Scanner& text) {
    if (text.take({"''", "\"", "″", "”", "inches", "inch", "in.", "in"})) return metres_in_an_inch;
    if (text.take({"'", "′", "’", "feet", "foot", "ft.", "ft"})) return metres_in_a_foot;
    if (text.take({"cm"})) return 0.01f;
    if (text.take({"km"})) return 1000.0f;
    if (text.take({"metres", "meters", "metros", "metre", "meter", "metri", "mts", "m.", "m", "м"}))
        return 1.0f;
    return std::nullopt;
}

struct Measure {
    float number = 0.0f;
    std::optional<float> unit;  // m
};

std::optional<Measure> take_measure(Scanner& text) {
    const std::optional<float> number = text.number();
    if (!number) return std::nullopt;
    Measure measure{*number, take_unit(text)};
    Scanner ahead = text;
    const std::optional<float> inches = measure.unit == metres_in_a_foot ? ahead.number() : std::nullopt;
    if (inches >= 0.0f && take_unit(ahead).value_or(metres_in_an_inch) == metres_in_an_inch) {
        measure.number += *inches / 12.0f;
        text = ahead;
    }
    return measure;
}

std::optional<float> take_length(Scanner& text) {
    const std::optional<Measure> low = take_measure(text);
    if (!low) return std::nullopt;
    const std::optional<Measure> high = text.take_dash() ? take_measure(text) : low;
    if (!high) return std::nullopt;
    const float unit = high->unit.value_or(low->unit.value_or(1.0f));
    return 0.5f * (low->number * low->unit.value_or(unit) + high->number * unit);
}

struct NamedColour {
    std::string_view name;
    std::uint32_t srgb;
};
// As paint and stone have them, which is duller than a screen does.
constexpr std::array<NamedColour, 34> named_colours{
    {{"white", 0xf4f2ec},      {"black", 0x2a2a2c},   {"grey", 0x969696},   {"gray", 0x969696},
     {"silver", 0xc0c2c4},     {"red", 0xb04a3c},     {"maroon", 0x7a3030}, {"brown", 0x8a5c40},
     {"orange", 0xe09a50},     {"yellow", 0xe8d084},  {"gold", 0xdcb450},   {"green", 0x5c8a64},
     {"olive", 0x85854c},      {"lime", 0x9cc474},    {"teal", 0x4c8888},   {"blue", 0x6484b4},
     {"navy", 0x38446c},       {"aqua", 0x94ccd0},    {"cyan", 0x94ccd0},   {"purple", 0x80588c},
     {"pink", 0xe8b4b0},       {"fuchsia", 0xc46ca8}, {"beige", 0xe4d8bc},  {"tan", 0xd2b48c},
     {"cream", 0xf2e8cc},      {"ivory", 0xf6f2e0},   {"salmon", 0xe8987c}, {"ochre", 0xcc9848},
     {"sand", 0xdcc8a0},       {"wheat", 0xf0dcb0},   {"khaki", 0xc8bc88},  {"brick", 0xa4583f},
     {"terracotta", 0xc06c48}, {"copper", 0x74a890}}};

}  // namespace

std::optional<float> parse_length(std::string_view text) {
    std::string plain = lower_case(text);
    for (std::size_t i = 0; i + 1 < plain.size(); ++i) {
        if (plain[i] == ',' && plain[i + 1] != ' ') plain[i] = '.';
    }
    Scanner scanner(plain);
    std::optional<float> greatest;
    do {
        const std::optional<float> length = take_length(scanner);
        if (!length) return std::nullopt;
        greatest = std::max(greatest, length);
    } while (scanner.take({";", ",", "/"}) && !scanner.done());
    return scanner.done() ? greatest : std::nullopt;
}

std::optional<float> parse_levels(std::string_view text) {
    std::string plain = lower_case(text);
    if (plain.ends_with(",5") && std::ranges::count(plain, ',') == 1 && plain != "4,5")
        plain[plain.size() - 2] = '.';
    Scanner scanner(plain);
    std::optional<float> greatest;
    do {
        const std::optional<float> levels = scanner.number();
        if (!levels) return std::nullopt;
        greatest = std::max(greatest, levels);
    } while ((scanner.take({";", ",", "/", "+"}) || scanner.take_dash()) && !scanner.done());
    return scanner.done() ? greatest : std::nullopt;
}

int whole_number(std::string_view value, int otherwise) {
    std::from_chars(value.data(), value.data() + value.size(), otherwise);
    return otherwise;
}

float metres_within(std::string_view value, float least, float most, float otherwise) {
    const float length = parse_length(value).value_or(0.0f);
    return length >= least && length <= most ? length : otherwise;
}

glm::vec3 colour_of(std::uint32_t srgb) {
    const auto linear = [srgb](unsigned shift) {
        return std::pow(static_cast<float>((srgb >> shift) & 0xffU) / 255.0f, 2.2f);
    };
    return {linear(16), linear(8), linear(0)};
}

std::optional<glm::vec3> parse_colour(std::string_view text) {
    if (text.empty()) return std::nullopt;
    std::string name = lower_case(text.substr(0, text.find(';')));
    std::erase_if(name,
                  [](char letter) { return std::string_view("# _-").find(letter) != std::string::npos; });
    Scanner words(name);
    const bool light = words.take({"light", "pale"});
    const bool dark = words.take({"dark"});
    for (const NamedColour& named : named_colours) {
        if (Scanner rest = words; !rest.take({named.name}) || !rest.done()) continue;
        return glm::mix(colour_of(named.srgb) * (dark ? 0.45f : 1.0f), glm::vec3(0.9f), light ? 0.45f : 0.0f);
    }
    if (name.size() == 3) name = {name[0], name[0], name[1], name[1], name[2], name[2]};
    const std::optional<std::uint32_t> srgb = parse_whole<std::uint32_t>(name, 16);
    if (name.size() != 6 || !srgb) return std::nullopt;
    return colour_of(*srgb);
}

}  // namespace swathe::city
