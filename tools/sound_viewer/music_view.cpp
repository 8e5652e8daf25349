#include "music_view.hpp"

#include <fmt/core.h>

#include <chrono>
#include <numeric>

#include "core/image.hpp"
#include "core/output_file.hpp"
#include "forge/music/band.hpp"
#include "formats/png_writer.hpp"
#include "formats/wav_writer.hpp"

namespace swathe::sound_viewer {
namespace {

using namespace forge::music;

constexpr int sections_shown = 6;
// In the order of Part.
constexpr std::array<std::string_view, synth_count + 1> part_names{"pad",  "arpeggio", "bass",
                                                                   "bell", "lead",     "drums"};

Direction rising(Theme theme, int step) {
    return {theme, saturate(static_cast<float>(step) / (3.0f * steps_in_a_section))};
}

std::size_t samples_in_a_step(Theme theme) {
    return 2 * static_cast<std::size_t>(piece_for(theme).frames_in_a_step());
}

// Two sections to a row, with the drums along the bottom of each.
Image draw_roll(Theme theme) {
    constexpr int step_width = 6, note_height = 4, row_steps = 2 * steps_in_a_section;
    constexpr int lowest = 18, row_height = (98 - lowest) * note_height;
    constexpr std::array<glm::u8vec4, part_names.size()> colours{{{60, 70, 130, 255},
                                                                  {90, 210, 235, 255},
                                                                  {110, 220, 110, 255},
                                                                  {240, 240, 240, 255},
                                                                  {255, 150, 40, 255},
                                                                  {230, 90, 130, 255}}};
    Image image(row_steps * step_width, sections_shown / 2 * row_height, {18, 22, 30, 255});
    Sequencer sequencer;
    for (int step = 0; step < sections_shown * steps_in_a_section; ++step) {
        const int left = step % row_steps * step_width;
        const int bottom = (step / row_steps + 1) * row_height - 1;
        for (int y = 0; y < row_height && step % steps_in_a_bar == 0; y += 2)
            image.at(left, bottom - y) = {70, 70, 70, 255};
        for (const Note& note : sequencer.step(rising(theme, step))) {
            const int height = (note.part == Part::drums ? note.pitch : note.pitch - lowest) * note_height;
            for (int x = left; x < std::min(left + note.steps * step_width - 1, image.width); ++x) {
                for (int y = height; y < std::min(height + note_height - 1, row_height); ++y)
                    image.at(x, bottom - y) = colours[static_cast<std::size_t>(note.part)];
            }
        }
    }
    return image;
}

std::vector<std::int16_t> perform(Theme theme) {
    Band band;
    std::vector<float> samples(samples_in_a_step(theme));
    std::vector<std::int16_t> all;
    for (int step = 0; step < sections_shown * steps_in_a_section; ++step) {
        band.play(rising(theme, step), samples);
        for (const float sample : samples) all.push_back(static_cast<std::int16_t>(sample * 32767.0f));
    }
    return all;
}

// Prints the level of one section, and returns the share of a core that it took.
double print_level(Theme theme, std::optional<Part> solo) {
    Band band(solo);
    std::vector<float> samples(samples_in_a_step(theme) * steps_in_a_section);
    const auto start = std::chrono::steady_clock::now();
    band.play({theme, 1.0f}, samples);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    const auto count = static_cast<double>(samples.size());
    const double power = std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0) / count;
    fmt::print("{:>9}", power > 1e-9 ? fmt::format("{:.1f}", 10.0 * std::log10(power)) : "");
    return taken.count() * 2.0 * forge::sound_sample_rate / count;
}

}  // namespace

void view_music(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    const auto start = std::chrono::steady_clock::now();
    const Band timed;
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    fmt::print("The band takes {:.1f} ms to make.\n{:<9}", taken.count(), "RMS dB");
    for (const std::string_view name : part_names) fmt::print("{:>9}", name);
    fmt::print("{:>9}{:>13}\n", "all", "% of a core");
    for (std::size_t i = 0; i < theme_count; ++i) {
        const auto theme = static_cast<Theme>(i);
        const std::string stem = (folder / piece_for(theme).name).string();
        fmt::print("{:<9}", piece_for(theme).name);
        for (std::size_t part = 0; part < part_names.size(); ++part)
            print_level(theme, static_cast<Part>(part));
        fmt::print("{:>13.2f}\n", 100.0 * print_level(theme, std::nullopt));
        write_file(stem + ".wav", formats::encode_wav(perform(theme), 2, forge::sound_sample_rate));
        write_file(stem + ".png", formats::encode_png(draw_roll(theme)));
    }
}

}  // namespace swathe::sound_viewer
