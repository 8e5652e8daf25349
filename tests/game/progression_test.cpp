#include <doctest/doctest.h>

#include <set>

#include "game/daily.hpp"
#include "game/live_tuning.hpp"
#include "game/match.hpp"
#include "game/upgrades/catalogue.hpp"
#include "support/mallocs.hpp"
#include "support/near.hpp"

namespace swathe::test {
namespace {

using game::Difficulty;
using game::Upgrade;

// Its waves are of one husk, which burns out at once.
game::Setup empty_waves() {
    game::Setup setup;
    game::WaveTuning& waves = setup.tuning.waves;
    waves.sizes = {1};
    waves.first_delay = waves.spawn_seconds = waves.straggler_seconds = waves.warning_seconds = 0.0f;
    waves.most_alive = 10;
    return setup;
}

void wait_for_an_offer(Match& match) {
    for (int tick = 0; tick < 10 * ticks_per_second && !match.game.offering(); ++tick) match.tick();
    REQUIRE(match.game.offering());
}

std::vector<Upgrade> every_rank() {
    std::vector<Upgrade> all;
    for (std::size_t index = 0; index < game::upgrade_count; ++index) {
        const auto upgrade = static_cast<Upgrade>(index);
        all.insert(all.end(), static_cast<std::size_t>(game::ranks_of(upgrade)), upgrade);
    }
    return all;
}

std::vector<Upgrade> next_offer(game::Offers& offers) {
    game::Events events{game::WaveCleared{}};
    offers.step(0.0f, tick_seconds, events);
    CHECK(std::holds_alternative<game::UpgradesOffered>(events.back()) == !offers.offer().empty());
    return {offers.offer().begin(), offers.offer().end()};
}

}  // namespace

TEST_CASE(
    "a second after a wave three upgrades are offered, and the next command takes one or else the first") {
    std::set<std::uint64_t> hashes;
    for (const auto& [choice, card] : {std::pair{2, 2}, std::pair{0, 0}, std::pair{3, 0}}) {
        Match match(empty_waves());
        wait_for_an_offer(match);
        CHECK(match.all<game::UpgradesOffered>().at(0).tick == match.game.ticks());
        CHECK(std::abs(match.game.ticks() - match.all<game::WaveCleared>().at(0).tick - ticks_per_second) <=
              1);
        const std::vector<game::UpgradeCard> cards = match.game.offer();
        REQUIRE(cards.size() == 3);

        match.tick({.upgrade = static_cast<std::uint8_t>(choice)});
        CHECK(match.all<game::UpgradeTaken>().at(0).name == cards[card].name);
        CHECK(match.game.upgrades_taken().at(0).effect == cards[card].effect);
        CHECK(match.game.offer().empty());
        hashes.insert(match.game.state_hash());
    }
    CHECK(hashes.size() == 2);
}

TEST_CASE("offers follow the seed, never repeat a card or pass a last rank, and dwindle to none") {
    game::Offers offers(7, {});
    game::Offers same(7, {});
    game::Offers other(8, {});
    std::vector<Upgrade> offer = next_offer(offers);
    CHECK((offer == next_offer(same)));
    CHECK((offer != next_offer(other)));

    std::vector<Upgrade> left = every_rank();
    for (game::Events events; !left.empty(); offer = next_offer(offers)) {
        REQUIRE(std::set(offer.begin(), offer.end()).size() ==
                std::min<std::size_t>(std::set(left.begin(), left.end()).size(), 3));
        for (const Upgrade upgrade : offer) REQUIRE(std::ranges::count(left, upgrade) > 0);
        left.erase(std::ranges::find(left, offer.front()));
        offers.take(0, events);
    }
    CHECK(offer.empty());
}

TEST_CASE("every card fits, tells its rank apart, and takes its numbers from the tuning") {
    game::UpgradeTuning tuning = game::default_tuning().upgrades;
    game::Ranks ranks{};
    std::set<std::string> effects;
    for (const Upgrade upgrade : every_rank()) {
        ++ranks[index_of(upgrade)];
        const game::UpgradeCard card = game::card_of(upgrade, tuning, ranks);
        CHECK_MESSAGE(card.effect.size() <= 90, card.effect);
        CHECK(effects.insert(card.effect).second);
    }
    tuning.plating_share = 0.07f;
    CHECK(game::card_of(Upgrade::plating, tuning, ranks).effect == "You take 21% less damage.");
}

TEST_CASE("upgrades and difficulty change the tuning in play, and never the setup's") {
    const Match match({.horde = 0, .difficulty = Difficulty::hard, .upgrades = {Upgrade::long_edge}});
    CHECK(match.game.tuning().blade.reach == Near(4.6f, 0.001f));
    CHECK(match.game.tuning().husk.strikers == 6);
    CHECK(match.game.setup().tuning.blade.reach == 4.0f);
    CHECK(match.game.setup().tuning.husk.strikers == 4);
}

TEST_CASE("standing in a pack kills sooner on each harder difficulty, where a kill scores more") {
    std::int64_t last_ticks = std::numeric_limits<std::int64_t>::max();
    double last_points = 0.0;
    for (const Difficulty difficulty : {Difficulty::easy, Difficulty::normal, Difficulty::hard}) {
        game::Setup setup{.horde = 150, .difficulty = difficulty};
        setup.tuning.score.gain = 0.0f;
        setup.tuning.score.head_bonus = 0;
        Match match(setup);
        while (match.all<game::PlayerHurt>().empty() && match.game.ticks() < 1200) match.play("0.5");
        match.play("0.1 fire pitch=-15\n0.1 fire yaw=90\n0.1 fire yaw=180\n0.1 fire yaw=270");
        while (!match.game.over() && match.game.ticks() < 3600) match.tick();
        REQUIRE(match.game.kills() > 0);
        const std::int64_t ticks = match.game.ticks() - match.all<game::PlayerHurt>().at(0).tick;
        const double points =
            static_cast<double>(match.game.score()) / static_cast<double>(match.game.kills());
        CHECK(ticks < std::exchange(last_ticks, ticks));
        CHECK(points > std::exchange(last_points, points));
    }
}

TEST_CASE("blows grow harder with each wave, and the other kinds come sooner on hard") {
    game::Setup setup = empty_waves();
    setup.first_wave = 5;
    setup.tuning.difficulties[1].damage_growth = 0.25f;
    Match match(setup);
    match.play("0.1");
    CHECK(match.game.tuning().husk.damage == 14.0f);

    game::Tuning hard{};
    game::retune(hard, setup.tuning, Difficulty::hard, 1, {});
    CHECK(hard.brute.first_wave == match.game.tuning().brute.first_wave - 1);
}

TEST_CASE("a run with every upgrade is the same on any number of threads, and allocates nothing") {
    using enum game::EnemyKind;
    const game::Setup setup{
        .horde = 1500, .invulnerable = true, .kinds = {husk, husk, husk, bomber}, .upgrades = every_rank()};
    Match one(setup, 1);
    Match two(setup, 2);
    std::size_t allocations = 0;
    for (int tick = 0; tick < 8 * ticks_per_second; ++tick) {
        const game::Command command = one.bot.decide(one.game);
        const std::size_t before = mallocs();
        one.game.tick(command);
        allocations += mallocs() - before;
        two.tick(command);
    }
    CHECK(allocations == 0);
    CHECK(two.all<game::Arced>().size() > 100);
    CHECK(one.game.state_hash() == two.game.state_hash());
}

TEST_CASE("the kills of arcs and flames raise the multiplier once, and then wear like any other") {
    for (const game::Cause cause : {game::Cause::arc, game::Cause::wake}) {
        game::Style style(game::default_tuning().score);
        float highest = 1.0f;
        for (int tick = 0; tick < 60 * ticks_per_second; ++tick) {
            game::Events events{game::EnemyKilled{.by_player = true, .cause = cause}};
            style.step(movement::Mode::ground, tick_seconds, events);
            highest = std::max(highest, style.multiplier());
        }
        CHECK(highest > 1.5f);
        CHECK(style.multiplier() <= 1.1f);
        CHECK(style.freshness(game::Cause::chain) == 1.0f);
    }
}

TEST_CASE("a day's seed is the same for ever, and unlike the next day's") {
    CHECK(game::daily_seed("2026-12-31") == 268'877'442);
    CHECK(game::daily_seed("2027-01-01") != game::daily_seed("2026-12-31"));
}

}  // namespace swathe::test
