#include "ui/menus/reports.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/math.hpp"
#include "ui/menus/widgets.hpp"
#include "ui/menus/wording.hpp"
#include "ui/text.hpp"

namespace swathe::ui::menus {
namespace {

// What a run did beside its merit.
std::string detail_of(const view::Record& record) {
    if (record.contest.mode == view::Mode::course) return {};
    return record.result.wave > 0 ? "Wave " + grouped(record.result.wave)
                                  : grouped(record.result.kills) + " kills";
}

void paint_place(const Form& form, Rect line, std::size_t place, const view::Record* record, bool marked) {
    const glm::vec4 gold = form.hues.climbable;
    if (marked) {
        Rect mark = line.inset(-8.0f, 1.0f);
        slab(form.ink.with(rightward_to(faded(gold, 0.05f))), mark, faded(gold, 0.3f));
        slab(form.ink, mark.take_left(4.0f), gold);
    }
    const auto ink = [&](glm::vec4 colour) { return marked ? glm::mix(gold, colours::white, 0.4f) : colour; };
    const glm::vec4 rank = record == nullptr ? tones::absent
                           : place == 0      ? form.hues.climbable
                                             : tones::quiet;
    write(form.ink, line.take_left(20.0f, 14.0f), std::to_string(place + 1),
          {15.0f, ink(rank), Align::right});
    if (record == nullptr) {
        fill(form.ink, {line.x, line.centre().y, line.width, 1.0f}, faded(tones::well, 0.6f));
        return;
    }
    write(form.ink, line.take_right(80.0f, 6.0f), record->date,
          prose(14.0f, ink(tones::quiet), Align::right));
    write(form.ink, line.take_left(std::max(0.38f * line.width, 76.0f), 6.0f), merit_of(*record),
          {18.0f, ink(colours::white)});
    if (record->game_speed != 1.0f) {
        const std::string speed = percentage(record->game_speed) + (line.width > 128.0f ? " speed" : "");
        const Type type = prose(14.0f, ink(form.hues.danger), Align::right);
        write(form.ink, line.take_right(width_of(speed, type) + 1.0f, 4.0f), speed, type);
    }
    if (line.width > 44.0f) write(form.ink, line, detail_of(*record), prose(15.0f, ink(colours::muted)));
}

// One for each name, at its highest rank.
std::vector<const game::UpgradeCard*> distinct(std::span<const game::UpgradeCard> upgrades) {
    std::vector<const game::UpgradeCard*> cards;
    for (const game::UpgradeCard& card : upgrades) {
        const auto same = std::ranges::find(cards, card.name, &game::UpgradeCard::name);
        if (same == cards.end()) {
            cards.push_back(&card);
        } else if (card.rank > (*same)->rank) {
            *same = &card;
        }
    }
    return cards;
}

}  // namespace

Emblem emblem_of(game::Upgrade upgrade) {
    return static_cast<Emblem>(upgrade);
}

void paint_contest(const Form& form, Rect rect, const view::Contest& contest) {
    icon(form.ink, emblem_of(contest.mode), rect.take_left(32.0f, 14.0f).centre(), 32.0f, form.hues.energy);
    write(form.ink, rect.take_top(0.52f * rect.height), name_of(contest.mode),
          {18.0f, colours::white, Align::left, 0.1f});
    write(form.ink, rect, terms_of(contest), prose(15.0f), Elide::middle);
}

void paint_record(const Form& form, Rect rect, const view::Record& record, std::string_view tag) {
    slab(form.ground, rect.inset(0.0f, 2.0f), faded(tones::slate, 0.88f));
    rect = rect.inset(20.0f, 0.5f * rect.height - 21.0f);
    Rect merit = rect.take_right(104.0f, 8.0f);
    write(form.ink, merit.take_top(18.0f), tag, caption(tones::quiet, Align::right));
    write(form.ink, merit, merit_of(record), {20.0f, colours::white, Align::right});
    paint_contest(form, rect, record.contest);
}

void paint_table(const Form& form, Rect rect, const view::Contest& contest,
                 std::optional<std::size_t> marked) {
    panel(form.ground, rect, form.hues.energy);
    rect = rect.inset(22.0f, 16.0f);
    paint_contest(form, rect.take_top(42.0f, 12.0f), contest);
    const std::vector<view::Record> table = view::table_of(form.shelf.records(), contest);
    if (table.empty()) {
        empty_state(form, rect, Emblem::star, colours::unlit, "NO SCORES YET",
                    "Your ten best will stand here.");
        return;
    }
    const float pitch = rect.height / static_cast<float>(view::places_in_a_table);
    for (std::size_t place = 0; place < view::places_in_a_table; ++place)
        paint_place(form, rect.take_top(pitch), place, place < table.size() ? &table[place] : nullptr,
                    place == marked);
}

void paint_figures(const Form& form, Rect rect, const view::Record& record, bool with_merit, float share) {
    const game::Result& result = record.result;
    const auto so_far = [share](std::int64_t whole) {
        return std::llround(static_cast<double>(whole) * double{share});
    };
    std::vector<std::pair<std::string_view, std::string>> figures;
    if (record.contest.mode == view::Mode::course) {
        const std::vector<view::Record> table = view::table_of(form.shelf.records(), record.contest);
        if (with_merit) figures.emplace_back("TIME", race_time(result.race_seconds));
        // A record is measured against the one that it beat.
        const std::size_t rival = !table.empty() && table.front().result == result ? 1 : 0;
        if (rival < table.size()) {
            const double best = table[rival].result.race_seconds;
            figures.emplace_back(rival == 0 ? "YOUR BEST" : "NEXT BEST", race_time(best));
            if (result.ending == game::Result::Ending::finish)
                figures.emplace_back("GAP", fmt::format("{:+.2f} s", result.race_seconds - best));
        }
    } else {
        if (with_merit) figures.emplace_back("SCORE", grouped(so_far(result.score)));
        if (result.wave > 0) figures.emplace_back("WAVE", grouped(so_far(result.wave)));
        figures.emplace_back("KILLS", grouped(so_far(result.kills)));
        if (!with_merit) figures.emplace_back("CUTS", grouped(so_far(result.slices)));
        figures.emplace_back("TIME", clock_of(so_far(result.ticks)));
    }
    for (std::size_t index = 0; index < figures.size(); ++index) {
        Rect cell = rect.column(index, std::max<std::size_t>(figures.size(), 3), 8.0f);
        slab(form.ink, cell.take_left(2.0f, 14.0f).inset(0.0f, 4.0f), faded(form.hues.energy, 0.45f));
        write(form.ink, cell.take_bottom(18.0f), figures[index].first, caption());
        Type type{27.0f};
        type.size *= std::min(1.0f, 0.99f * cell.width / width_of(figures[index].second, type));
        write(form.ink, cell, figures[index].second, type);
    }
}

void paint_build(const Form& form, Rect rect, std::string_view title,
                 std::span<const game::UpgradeCard> upgrades) {
    constexpr float height = 28.0f, gap = 6.0f, room_for_more = 44.0f;
    constexpr Type type = prose(15.0f, colours::white);
    if (upgrades.empty()) return;
    write(form.ink, rect.take_top(22.0f, 4.0f), title, caption());
    const std::vector<const game::UpgradeCard*> cards = distinct(upgrades);
    Rect line = rect.take_top(height, gap);
    for (std::size_t index = 0; index < cards.size(); ++index) {
        const game::UpgradeCard& card = *cards[index];
        const float ranks = card.ranks > 1 ? 7.0f * static_cast<float>(card.ranks) + 5.0f : 0.0f;
        const float width = width_of(card.name, type) + ranks + 48.0f;
        if (width > line.width && rect.height >= height) line = rect.take_top(height, gap);
        if (rect.height < height && width + (index + 1 < cards.size() ? room_for_more : 0.0f) > line.width) {
            write(form.ink, line.inset(4.0f, 0.0f), "+" + std::to_string(cards.size() - index),
                  {15.0f, form.hues.energy});
            return;
        }
        Rect chip = line.take_left(width, gap);
        slab(form.ink, chip, tones::well);
        chip = chip.inset(10.0f, 0.0f);
        icon(form.ink, emblem_of(card.upgrade), chip.take_left(18.0f, 8.0f).centre(), 18.0f,
             form.hues.energy);
        if (card.ranks > 1)
            pips(form.ink, chip.take_right(ranks - 8.0f, 8.0f).inset(0.0f, 9.0f), card.ranks, 0, card.rank,
                 form.hues.energy);
        write(form.ink, chip, card.name, type);
    }
}

}  // namespace swathe::ui::menus
