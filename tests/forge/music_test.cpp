#include <doctest/doctest.h>

#include <complex>
#include <set>

#include "forge/music/band.hpp"
#include "support/mallocs.hpp"

namespace swathe::forge::music {
namespace {

constexpr std::array fighting_themes{Theme::arena, Theme::siege, Theme::course, Theme::giant};

bool has_part(std::span<const Note> notes, Part part) {
    return std::ranges::count(notes, part, &Note::part) > 0;
}

std::vector<float> seconds_of(Band& band, const Direction& direction, int seconds) {
    std::vector<float> stereo(static_cast<std::size_t>(2 * sound_sample_rate * seconds));
    band.play(direction, stereo);
    return stereo;
}

// The third difference of the left ear, which is small for any smooth wave and large at a click.
float sharpest_corner(std::span<const float> stereo) {
    float sharpest = 0.0f;
    for (std::size_t i = 6; i < stereo.size(); i += 2)
        sharpest =
            std::max(sharpest, std::abs(stereo[i] - 3 * stereo[i - 2] + 3 * stereo[i - 4] - stereo[i - 6]));
    return sharpest;
}

}  // namespace

TEST_CASE("the notation reads pitches, lengths and chords, and refuses a bar of the wrong length") {
    const Line melody = read_melody("A4:6 .:2 Bb3:8 | C#5:16");
    REQUIRE(melody.size() == 32);
    CHECK(std::array{melody[0].value, melody[8].value, melody[16].value} == std::array{69, 58, 73});
    CHECK(std::array{melody[0].steps, melody[6].steps} == std::array{6, 0});
    CHECK(read_figure("0--.3...........")[0].steps == 3);
    const Chord chord = read_chords("Dm C C C C C C C")[0];
    CHECK(std::array{chord.note(0, 60), chord.note(1, 60), chord.note(2, 60)} == std::array{62, 65, 69});
    CHECK_THROWS((void)read_melody("A4:15 | A4:16"));
}

TEST_CASE("every note is in its piece's key, and every step is a whole number of blocks") {
    // Semitones above D. The siege has a leading note, the giant a flat second, and the triumph both modes.
    constexpr std::array<std::string_view, theme_count> scales{"x.xx.x.xx.x.", "x.xx.x.xx.x.", "x.xx.x.xx.xx",
                                                               "x.xx.x.xx.x.", "xx.x.x.xx.x.", "x.xx.x.xx.x.",
                                                               "x.xxxx.xxxxx"};
    for (std::size_t i = 0; i < theme_count; ++i) {
        const Piece& piece = piece_for(static_cast<Theme>(i));
        CAPTURE(std::string(piece.name));
        CHECK(60 * sound_sample_rate % (piece.tempo * steps_in_a_beat * block_frames) == 0);
        Sequencer sequencer;
        int strays = 0;
        for (std::size_t step = 0; step < piece.form.size() * steps_in_a_section; ++step) {
            for (const Note& note : sequencer.step({static_cast<Theme>(i), 1.0f}))
                strays += note.part != Part::drums && scales[i][(note.pitch - 2) % 12] != 'x' ? 1 : 0;
        }
        CHECK(strays == 0);
    }
}

TEST_CASE("more intensity brings more layers") {
    for (const Theme theme : fighting_themes) {
        std::size_t fewer = 0;
        for (const float intensity : {0.0f, 0.3f, 0.5f, 0.7f, 1.0f}) {
            Sequencer sequencer;
            std::size_t notes = 0;
            bool led = false;
            for (int step = 0; step < steps_in_a_section; ++step) {
                const std::span<const Note> started = sequencer.step({theme, intensity});
                notes += started.size();
                led = led || has_part(started, Part::lead);
            }
            CHECK(notes > fewer);
            CHECK(led == (intensity == 1.0f));
            fewer = notes;
        }
    }
}

TEST_CASE(
    "however the fight lurches, layers and beats change only on bar lines, but a death cuts in at once") {
    Sequencer sequencer;
    Random random(1, "test");
    int changes = 0;
    for (int step = 0; step < 2001; ++step) {
        const auto before = std::pair(sequencer.tier(), &sequencer.piece());
        (void)sequencer.step({fighting_themes[random.below(4)], random.unit()});
        if (before == std::pair(sequencer.tier(), &sequencer.piece())) continue;
        ++changes;
        CHECK(step % steps_in_a_bar == 0);
    }
    CHECK(changes > 50);
    sequencer.sting(Sting::death);
    CHECK(has_part(sequencer.step({Theme::lament}), Part::drums));
    CHECK(sequencer.piece().name == "lament");
}

TEST_CASE(
    "in ten minutes of the arena, most sections have a tune, bass and arpeggio not yet heard together") {
    constexpr std::size_t sections = 40;
    Sequencer sequencer;
    std::set<std::vector<int>> heard;
    for (std::size_t section = 0; section < sections; ++section) {
        std::vector<int> pitches;
        for (int step = 0; step < steps_in_a_section; ++step) {
            for (const Note& note : sequencer.step({Theme::arena, 1.0f})) {
                if (note.part != Part::drums) pitches.push_back(note.pitch);
            }
        }
        heard.insert(pitches);
    }
    CHECK(heard.size() >= 3 * sections / 4);
}

TEST_CASE("the band plays the same however its samples are asked for, and never calls malloc") {
    Band at_once;
    const std::vector<float> whole = seconds_of(at_once, {Theme::arena, 1.0f}, 2);
    Band by_blocks;
    std::vector<float> pieced(whole.size());
    const std::size_t before = test::mallocs();
    for (std::size_t i = 0; i < pieced.size(); i += 6 * block_frames)
        by_blocks.play({Theme::arena, 1.0f}, std::span(pieced).subspan(i, 6 * block_frames));
    CHECK(test::mallocs() == before);
    CHECK(pieced == whole);
    CHECK(std::ranges::max(whole) > 0.4f);
    CHECK(std::ranges::max(whole) <= 1.0f);
}

TEST_CASE("no change of chord or of piece clicks") {
    Band band(Part::pad);
    std::vector<float> stereo;
    for (const Theme theme :
         {Theme::title, Theme::arena, Theme::arena, Theme::giant, Theme::lament, Theme::course}) {
        const std::vector<float> more = seconds_of(band, {theme}, 2);
        stereo.insert(stereo.end(), more.begin(), more.end());
    }
    CHECK(sharpest_corner(stereo) < 0.03f * std::ranges::max(stereo));
}

TEST_CASE("a high sawtooth is in tune, and does not alias") {
    constexpr Patch bare{.oscillators = {{{0, 1}, {0, 0}, {0, 0}, {0, 0}}}, .filter = {.hz = 18000}};
    Synthesiser synthesiser;
    synthesiser.play(bare, 93, 1200, 1.0f);  // 1,760 Hz
    std::vector<Block> blocks(600);
    for (Block& block : blocks) synthesiser.add_to(block, 1.0f);
    const auto strength = [&blocks](double hz) {
        std::complex<double> sum;
        for (std::size_t i = 12000; i < 24000; ++i) {
            const double angle = 2.0 * std::numbers::pi * hz * static_cast<double>(i) / sound_sample_rate;
            sum +=
                std::polar(1.0, angle) * static_cast<double>(blocks[i / block_frames].left[i % block_frames]);
        }
        return 20.0 * std::log10(std::abs(sum));
    };
    CHECK(strength(1760) > strength(1768) + 30.0);
    // Unrounded, the 26th harmonic would fold down to here, only 28 dB below the note.
    CHECK(strength(1760) > strength(sound_sample_rate - 26 * 1760) + 60.0);
}

}  // namespace swathe::forge::music
