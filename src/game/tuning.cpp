#include "game/tuning.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "core/error.hpp"
#include "core/nested_text.hpp"
#include "core/words.hpp"
#include "embedded/embedded.hpp"
#include "game/tuning_fields.hpp"

namespace swathe::game {
namespace {

std::string_view line_of(std::string_view text, int line) {
    for (; line > 1 && text.find('\n') != std::string_view::npos; --line)
        text.remove_prefix(text.find('\n') + 1);
    return text.substr(0, text.find('\n'));
}

bool has_decimal_comma(std::string_view line) {
    line = line.substr(0, line.find('#'));
    const std::size_t comma = line.find(',');
    return comma != std::string_view::npos && line.find('[') == std::string_view::npos &&
           comma + 1 < line.size() && std::isdigit(static_cast<unsigned char>(line[comma + 1])) != 0;
}

class Reader {
public:
    Reader(Tuning& tuning, std::string_view file, std::string_view text)
        : tuning_(tuning), fields_(fields_of(tuning)), file_(file), text_(text) {}

    void read() {
        read_table(parse(), "");
        for (const TuningOrder& order : orders_of(tuning_)) {
            if (order.low <= order.high) continue;
            throw InputError(file_,
                             fmt::format("{} ({}) is more than {} ({})", order.low_name, order.low,
                                         order.high_name, order.high),
                             "lower the first or raise the second");
        }
    }

private:
    [[nodiscard]] toml::table parse() const {
        try {
            return toml::parse(text_);
        } catch (const toml::parse_error& error) {
            const auto line = static_cast<int>(error.source().begin.line);
            const std::string_view words = line_of(text_, line);
            if (has_decimal_comma(words)) {
                throw InputError(file_, line, in_quotes(words) + " has a comma in its number",
                                 "write it like 1500 or 0.5");
            }
            throw InputError(file_, line,
                             fmt::format("{} is not TOML ({})", in_quotes(words), error.description()),
                             "write a [heading], then lines such as: damage = 25");
        }
    }

    [[noreturn]] void fail(const toml::node& node, std::string_view problem, std::string_view fix) const {
        throw InputError(file_, static_cast<int>(node.source().begin.line), problem, fix);
    }

    void read_table(const toml::table& table, const std::string& prefix) {
        for (const auto& [name, node] : table) {
            const std::string key = prefix + lower_case(name.str());
            const auto field = std::ranges::find(fields_, key, &TuningField::key);
            if (field != fields_.end()) {
                std::visit([&, &value = node](auto* target) { assign(*target, *field, value); },
                           field->value);
            } else if (node.is_table() && prefix.empty() && !names_under(key + ".").empty()) {
                read_table(*node.as_table(), key + ".");
            } else {
                reject(node, prefix, key.substr(prefix.size()));
            }
        }
    }

    // The headings, for an empty prefix.
    [[nodiscard]] std::vector<std::string_view> names_under(std::string_view prefix) const {
        std::vector<std::string_view> names;
        for (const TuningField& field : fields_) {
            if (!field.key.starts_with(prefix)) continue;
            const std::string_view rest = std::string_view(field.key).substr(prefix.size());
            const std::string_view name = rest.substr(0, rest.find('.'));
            if (names.empty() || names.back() != name) names.push_back(name);
        }
        return names;
    }

    [[noreturn]] void reject(const toml::node& node, const std::string& prefix,
                             const std::string& name) const {
        if (prefix.empty() && node.is_table())
            fail(node, in_quotes(name) + " is not a heading", suggest(name, names_under("")));
        const std::string problem = in_quotes(prefix + name) + " is not a tuning value";
        for (const TuningField& field : fields_) {
            if (!field.key.ends_with("." + name)) continue;
            fail(node, problem,
                 fmt::format("put it under its heading, such as [{}]",
                             field.key.substr(0, field.key.find('.'))));
        }
        fail(node, problem,
             prefix.empty() ? "data/tuning.toml lists them all" : suggest(name, names_under(prefix)));
    }

    [[nodiscard]] double number(const TuningField& field, const toml::node& node, bool whole) const {
        const std::string fix = fmt::format("set it to a {}number from {} to {} ({})", whole ? "whole " : "",
                                            field.least, field.most, field.unit);
        const std::optional<double> value = node.is_number() ? node.value<double>() : std::nullopt;
        if (!value) fail(node, fmt::format("{} is not a plain number", field.key), fix);
        const bool usable =
            *value >= field.least && *value <= field.most && (!whole || *value == std::floor(*value));
        if (!usable) fail(node, fmt::format("{} is {}", field.key, *value), fix);
        return *value;
    }

    void assign(float& target, const TuningField& field, const toml::node& node) const {
        target = static_cast<float>(number(field, node, false));
    }
    void assign(int& target, const TuningField& field, const toml::node& node) const {
        target = static_cast<int>(number(field, node, true));
    }
    void assign(std::vector<int>& target, const TuningField& field, const toml::node& node) const {
        const toml::array* list = node.as_array();
        if (list == nullptr || list->empty()) {
            fail(node, fmt::format("{} is not a list of numbers", field.key), "write it like [60, 150, 400]");
        }
        target.clear();
        for (const toml::node& item : *list) assign(target.emplace_back(), field, item);
    }

    const Tuning& tuning_;
    std::vector<TuningField> fields_;
    std::string_view file_, text_;
};

}  // namespace

const Tuning& default_tuning() {
    static const Tuning defaults = [] {
        Tuning tuning{};
        Reader(tuning, "data/tuning.toml", embedded::file("tuning.toml")).read();
        return tuning;
    }();
    return defaults;
}

Tuning read_tuning(const std::string& path) {
    Tuning tuning = default_tuning();
    Reader(tuning, path, read_toml_file(path)).read();
    return tuning;
}

}  // namespace swathe::game
