#include "game/replay/named_values.hpp"

#include <fmt/core.h>

#include <charconv>
#include <map>

#include "core/error.hpp"
#include "core/words.hpp"
#include "game/replay/chunks.hpp"
#include "game/tuning_fields.hpp"
#include "game/upgrades/catalogue.hpp"
#include "level/arena/layout.hpp"

namespace swathe::game {
namespace {

struct Limits {
    double least = -1e300, most = 1e300;
};

// The one list of what a head holds, for both writing and reading.
template <class Head, class Visit>
void for_each_value(Head& head, Visit& visit) {
    visit("format", head.format);
    visit("rules", head.rules);
    visit("program", head.program);

    visit("seed", head.setup.seed);
    visit("difficulty", head.setup.difficulty);
    visit("upgrades", head.setup.upgrades);
    visit("horde", head.setup.horde, {0, largest_horde});
    visit("kinds", head.setup.kinds);
    visit("wave", head.setup.first_wave, {1, 1000});
    visit("civilians", head.setup.civilians, {0, 100'000});
    visit("start", head.setup.start, {-1e6, 1e6});
    visit("invulnerable", head.setup.invulnerable);
    visit("vr", head.setup.vr);
    visit("arena_size", head.setup.arena_size, {level::smallest_arena, level::largest_arena});
    visit("blocks", head.blocks, {0, level::largest_arena});

    visit("level", head.sources.level);
    visit("elevation", head.sources.elevation);
    visit("latitude", head.sources.latitude, {-90, 90});
    visit("longitude", head.sources.longitude, {-180, 180});
    visit("radius", head.sources.radius, {10, 1e6});
    visit("enemy", head.sources.enemy);

    visit("mode", head.occasion.mode);
    visit("day", head.occasion.day);
    visit("date", head.occasion.date);
    visit("game_speed", head.occasion.game_speed);

    visit("result.ending", head.result.ending);
    visit("result.wave", head.result.wave);
    visit("result.ticks", head.result.ticks);
    visit("result.kills", head.result.kills);
    visit("result.slices", head.result.slices);
    visit("result.score", head.result.score);
    visit("result.race_seconds", head.result.race_seconds);
    visit("result.state_hash", head.state_hash);
}

// The word for each value of an enumeration, in order. The giant makes up no horde.
std::vector<std::string_view> words_for(EnemyKind) {
    std::vector<std::string_view> words(enemy_kinds.size());
    for (const EnemyKind kind : enemy_kinds)
        words[index_of(kind)] = kind == EnemyKind::giant ? "?" : name_of(kind);
    return words;
}
std::vector<std::string_view> words_for(Upgrade) {
    return {upgrade_names.begin(), upgrade_names.end()};
}
std::vector<std::string_view> words_for(Difficulty) {
    return {difficulty_names.begin(), difficulty_names.end()};
}
std::vector<std::string_view> words_for(Result::Ending) {
    return {ending_names.begin(), ending_names.end()};
}

// A number comes out as the shortest decimal that reads back the same.
template <class Value>
std::string to_text(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        return std::string(words_for(value)[static_cast<std::size_t>(value)]);
    } else if constexpr (std::is_same_v<Value, glm::vec3>) {
        return fmt::format("{} {} {}", value.x, value.y, value.z);
    } else if constexpr (std::is_same_v<Value, Source>) {
        return fmt::format("{} {}", value.hash, value.name);
    } else {
        return fmt::format("{}", value);
    }
}

template <class Value>
[[nodiscard]] bool from_text(std::string_view text, Value& value, Limits limits = {}) {
    if constexpr (std::is_enum_v<Value>) {
        const std::vector<std::string_view> words = words_for(value);
        const auto word = std::ranges::find(words, text);
        value = static_cast<Value>(word - words.begin());
        return word != words.end() && text != "?";
    } else if constexpr (std::is_same_v<Value, glm::vec3>) {
        return from_text(take_until(text, " "), value.x, limits) &&
               from_text(take_until(text, " "), value.y, limits) && from_text(text, value.z, limits);
    } else if constexpr (std::is_same_v<Value, Source>) {
        return from_text(take_until(text, " "), value.hash) && from_text(text, value.name);
    } else if constexpr (std::is_same_v<Value, std::string>) {
        value = text;
        return std::ranges::none_of(text, [](unsigned char letter) { return letter < ' '; });
    } else {
        // The limits are on the decimal, which a float may round past.
        double decimal = 0.0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        std::from_chars(text.data(), text.data() + text.size(), decimal);
        return error == std::errc{} && end == text.data() + text.size() && decimal >= limits.least &&
               decimal <= limits.most;
    }
}

// An absent value is left out, and a list repeats its name.
struct ValueWriter {
    std::string bytes;

    template <class Value>
    void operator()(std::string_view name, const Value& value, Limits = {}) {
        put_text(bytes, name);
        put_text(bytes, to_text(value));
    }
    template <class Value>
    void operator()(std::string_view name, const std::optional<Value>& value, Limits = {}) {
        if (value) (*this)(name, *value);
    }
    template <class Value>
    void operator()(std::string_view name, const std::vector<Value>& values, Limits = {}) {
        for (const Value& value : values) (*this)(name, value);
    }
};

// A value that is absent or does not fit leaves its target as it was.
struct ValueReader {
    std::map<std::string_view, std::vector<std::string_view>> unread;
    std::string misfit;  // the first

    explicit ValueReader(std::string_view bytes) {
        for (ByteReader reader(bytes); reader.left() > 0;) {
            const std::string_view name = reader.text();
            unread[name].push_back(reader.text());
        }
    }

    void complain(const std::string& words) {
        if (misfit.empty()) misfit = words;
    }

    template <class Value>
    void operator()(std::string_view name, std::vector<Value>& target, Limits limits = {}) {
        const auto entry = unread.extract(name);
        if (!entry) return;
        std::vector<Value> values(entry.mapped().size());
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (from_text(entry.mapped()[i], values[i], limits)) continue;
            complain(fmt::format("it was made with {} set to {}, which this version does not allow", name,
                                 in_quotes(entry.mapped()[i])));
            return;
        }
        target = std::move(values);
    }
    template <class Value>
    void operator()(std::string_view name, std::optional<Value>& target, Limits limits = {}) {
        std::vector<Value> values;
        (*this)(name, values, limits);
        if (!values.empty()) target = values.back();
    }
    template <class Value>
    void operator()(std::string_view name, Value& target, Limits limits = {}) {
        std::optional<Value> value;
        (*this)(name, value, limits);
        if (value) target = *value;
    }
    // A std::vector<bool> has no bool to read into.
    void operator()(std::string_view name, bool& target) {
        std::string word = to_text(target);
        (*this)(name, word);
        target = word == "true";
    }
};

}  // namespace

std::string encode_head(const ReplayHead& head) {
    ValueWriter writer;
    for_each_value(head, writer);
    return writer.bytes;
}

ReplayHead decode_head(std::string_view bytes) {
    ValueReader reader(bytes);
    ReplayHead head{.format = 0, .rules = 0};
    for_each_value(head, reader);
    if (head.format < 1) throw Malformed("its head gives no format");
    for (const Upgrade upgrade : head.setup.upgrades) {
        if (std::ranges::count(head.setup.upgrades, upgrade) > ranks_of(upgrade))
            reader.complain(
                fmt::format("it starts with more ranks of {} than this version allows", to_text(upgrade)));
    }
    head.misfit = head.rules == rules_version
                      ? reader.misfit
                      : fmt::format("it was made under rules {}, and this version has rules {}", head.rules,
                                    rules_version);
    return head;
}

std::string encode_tuning(Tuning tuning) {
    ValueWriter writer;
    for (const TuningField& field : fields_of(tuning))
        std::visit([&](const auto* value) { writer(field.key, *value); }, field.value);
    return writer.bytes;
}

void decode_tuning(std::string_view bytes, ReplayHead& head) {
    constexpr std::string_view other_rules = "it was made under other rules, ";
    ValueReader reader(bytes);
    Tuning tuning = default_tuning();
    for (const TuningField& field : fields_of(tuning)) {
        if (!reader.unread.contains(field.key) && (head.setup.vr || !field.key.starts_with("vr.")))
            reader.complain(fmt::format("{}which had no {}", other_rules, field.key));
        std::visit([&](auto* value) { reader(field.key, *value, {field.least, field.most}); }, field.value);
    }
    if (!reader.unread.empty())
        reader.complain(fmt::format("{}which had {}", other_rules, in_quotes(reader.unread.begin()->first)));
    for (const TuningOrder& order : orders_of(tuning)) {
        if (order.low > order.high)
            reader.complain(
                fmt::format("{}which let {} exceed {}", other_rules, order.low_name, order.high_name));
    }
    if (reader.misfit.empty()) head.setup.tuning = std::move(tuning);
    if (head.misfit.empty()) head.misfit = reader.misfit;
}

}  // namespace swathe::game
