#include "core/math.hpp"
#include "ui/menus/reports.hpp"
#include "ui/menus/screens.hpp"
#include "ui/text.hpp"

namespace swathe::ui::menus {
namespace {

constexpr std::array<std::string_view, 6> branch_names{"RIFLE",    "RAY GUN", "BLADE",
                                                       "MOVEMENT", "BODY",    "CHAIN"};
constexpr std::array card_keys{MenuKey::first, MenuKey::second, MenuKey::third};

void paint_badge(const Form& form, glm::vec2 centre, Emblem emblem, float lit) {
    const glm::vec4 colour = form.hues.energy;
    fill(form.ink.with(softened(95.0f)), {centre.x - 95.0f, centre.y - 95.0f, 190.0f, 190.0f},
         faded(colour, 0.1f + 0.2f * lit));
    const auto corner = [&](int index, float radius) {
        const float angle = radians(60.0f * static_cast<float>(index));
        return centre + radius * glm::vec2(std::sin(angle), std::cos(angle));
    };
    for (int side = 0; side < 6; ++side) {
        form.ink.line(corner(side, 64.0f), corner(side + 1, 64.0f), 2.0f, faded(colour, 0.4f + 0.6f * lit));
        const glm::vec2 from = corner(side, 71.0f + 2.0f * lit);
        const glm::vec2 to = corner(side + 1, 71.0f + 2.0f * lit);
        if (side % 2 == 0)
            form.ink.line(glm::mix(from, to, 0.25f), glm::mix(from, to, 0.75f), 3.0f,
                          faded(colour, 0.2f + 0.5f * lit));
    }
    icon(form.ink.with(downward_to(glm::mix(tones::quiet, colour, 0.6f + 0.4f * lit))), emblem, centre,
         70.0f + 6.0f * lit, colours::white);
}

void paint_card(const Form& form, Rect rect, const game::UpgradeCard& card, std::size_t index, float lit) {
    panel(form.ground, rect, form.hues.energy, 0.94f);
    rect = rect.inset(20.0f, 18.0f);
    Rect top = rect.take_top(22.0f);
    const Rect cap = top.take_right(26.0f);
    if (!form.prompts.pad_in_hand) keycap(form.ink, cap, std::to_string(index + 1), tones::quiet);
    write(form.ink, top, branch_names[static_cast<std::size_t>(card.branch)], caption(form.hues.energy));
    paint_badge(form, rect.take_top(148.0f, 4.0f).centre(), emblem_of(card.upgrade), lit);
    write(form.ink, rect.take_top(32.0f, 5.0f), upper_case(card.name),
          {24.0f, colours::white, Align::centre, 0.05f});
    const Rect rule = rect.take_top(1.5f, 12.0f).inset(0.5f * rect.width - 24.0f - 30.0f * lit, 0.0f);
    fill(form.ink, rule, faded(form.hues.energy, 0.4f + 0.6f * lit));
    const std::string rank = card.rank == 1 ? "NEW" : "RANK " + std::to_string(card.rank);
    write(form.ink, rect.take_bottom(16.0f, 6.0f), rank,
          caption(card.rank == 1 ? form.hues.climbable : tones::quiet, Align::centre));
    const float half = std::min(15.0f * static_cast<float>(card.ranks), 0.5f * rect.width);
    pips(form.ink, rect.take_bottom(7.0f, 8.0f).inset(0.5f * rect.width - half, 0.0f), card.ranks, 0,
         card.rank, form.hues.energy);
    paragraph(form.ink, rect, card.effect, prose(17.0f, colours::muted, Align::centre));
}

class OfferScreen final : public Screen {
public:
    OfferScreen(std::vector<game::UpgradeCard> cards, RunReport report)
        : cards_(std::move(cards)), report_(std::move(report)) {
        cards_.resize(std::min(cards_.size(), card_keys.size()));
    }

    void compose(Form& form) override {
        // The player was firing, jumping and sliding a moment ago. Only Escape and Start, which cannot be
        // bound, mean what they say.
        constexpr float deaf_seconds = 0.6f;
        shown_for_ += form.seconds;
        const bool meant =
            form.deed.key == MenuKey::pause || (form.deed.key == MenuKey::back && !form.deed.pressed);
        if (shown_for_ < deaf_seconds && !meant) form.deed = {};

        const float width = std::min(form.stage.width, 960.0f);
        Rect body{0.5f * (form.stage.width - width), 40.0f, width, 618.0f};
        write(form.ink, body.take_top(22.0f), "WAVE " + grouped(report_.record.result.wave) + " CLEARED",
              {16.0f, form.hues.energy, Align::centre, 0.36f});
        write(form.ink, body.take_top(52.0f, 26.0f), "CHOOSE AN UPGRADE",
              {38.0f, colours::white, Align::centre, 0.07f});
        const float missing = static_cast<float>(card_keys.size() - cards_.size());
        const Rect hand = body.take_top(398.0f, 22.0f).inset(missing * width / 6.0f, 0.0f);
        for (std::size_t index = 0; index < cards_.size(); ++index)
            deal(form, hand.column(index, cards_.size(), 24.0f), index);
        paint_build(form, body, "YOUR BUILD", report_.upgrades);

        form.footer.take_left(body.x);
        if (form.offer(MenuKey::back, "Pause") || form.take(MenuKey::pause))
            form.open(pause_screen(report_, true));
        form.prompt(MenuKey::accept, "Take");
    }

private:
    void deal(Form& form, Rect rect, std::size_t index) {
        const Id id = id_of("card", index);
        const Touch touch = form.control(id, rect, Look::frame);
        if (touch.chosen || form.take(card_keys[index]))
            form.wish(wish::Take{static_cast<std::uint8_t>(index)}, MenuSound::start);
        const float delay = 0.08f * static_cast<float>(index);
        const float dealt = ease_out(delay, delay + 0.4f, shown_for_);
        const float lit = form.ease(id, touch.focused ? 1.0f : 0.0f);
        rect.y += 60.0f * (1.0f - dealt) - 8.0f * lit;
        if (touch.focused) focus.aim(rect, Look::frame);
        const Fading fading(form, dealt);
        paint_card(form, rect, cards_[index], index, lit);
    }

    std::vector<game::UpgradeCard> cards_;
    RunReport report_;
    float shown_for_ = 0.0f;
};

}  // namespace

std::unique_ptr<Screen> offer_screen(std::vector<game::UpgradeCard> offer, RunReport report) {
    return std::make_unique<OfferScreen>(std::move(offer), std::move(report));
}

}  // namespace swathe::ui::menus
