#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <filesystem>

#include "core/error.hpp"
#include "core/output_file.hpp"
#include "forge/sounds.hpp"
#include "formats/png_writer.hpp"
#include "formats/wav_writer.hpp"
#include "music_view.hpp"
#include "picture.hpp"

namespace swathe::sound_viewer {
namespace {

constexpr std::string_view usage =
    "usage: sound_viewer FOLDER [SOUND...]\n"
    "       sound_viewer FOLDER music\n"
    "Writes a WAV file of every variant of each sound, and a picture of them. With no names, writes all.\n"
    "With music, writes a WAV file and a piano roll of every theme.\n";

std::vector<forge::Sound> sounds_named(std::span<const std::string_view> wanted) {
    std::vector<std::string_view> names(forge::sound_count);
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = forge::name_of(static_cast<forge::Sound>(i));
    if (wanted.empty()) wanted = names;

    std::vector<forge::Sound> sounds;
    for (const std::string_view name : wanted) {
        const auto found = std::ranges::find(names, name);
        if (found == names.end()) {
            throw InputError("sound_viewer", in_quotes(name) + " is not a sound", suggest(name, names));
        }
        sounds.push_back(static_cast<forge::Sound>(found - names.begin()));
    }
    return sounds;
}

// A second of fire, since a gun has to be judged as it is used.
forge::Take volley_of(std::span<const forge::Take> shots) {
    constexpr std::size_t shots_a_second = 15;
    forge::Take volley{.channels = shots.front().channels};
    for (std::size_t shot = 0; shot < shots_a_second; ++shot) {
        const std::vector<std::int16_t>& samples = shots[shot % shots.size()].samples;
        const std::size_t start = shot * forge::sound_sample_rate / shots_a_second * volley.channels;
        volley.samples.resize(std::max(volley.samples.size(), start + samples.size()));
        for (std::size_t i = 0; i < samples.size(); ++i) {
            std::int16_t& sum = volley.samples[start + i];
            sum = static_cast<std::int16_t>(sum + samples[i] * 2 / 3);  // room for the tails to overlap
        }
    }
    return volley;
}

void write_takes(const std::filesystem::path& stem, std::span<const forge::Take> takes) {
    for (std::size_t i = 0; i < takes.size(); ++i) {
        write_file(fmt::format("{}-{}.wav", stem.string(), i + 1),
                   formats::encode_wav(takes[i].samples, takes[i].channels, forge::sound_sample_rate));
    }
    write_file(stem.string() + ".png", formats::encode_png(draw_takes(takes)));
}

void view(const std::filesystem::path& folder, std::span<const forge::Sound> sounds) {
    std::filesystem::create_directories(folder);
    fmt::print("{:<16}{:>9}{:>9}{:>12}\n", "sound", "variants", "seconds", "ms to make");
    double total_ms = 0.0;
    for (const forge::Sound sound : sounds) {
        const auto start = std::chrono::steady_clock::now();
        const std::vector<forge::Take> takes = forge::make_takes(sound);
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
        total_ms += taken.count();

        const double seconds = static_cast<double>(takes.front().frames()) / forge::sound_sample_rate;
        fmt::print("{:<16}{:>9}{:>9.2f}{:>12.1f}\n", forge::name_of(sound), takes.size(), seconds,
                   taken.count());
        write_takes(folder / forge::name_of(sound), takes);
        if (sound == forge::Sound::rifle) write_takes(folder / "rifle_volley", std::vector{volley_of(takes)});
    }
    fmt::print("{:<34}{:>12.1f}\n", "all", total_ms);
}

}  // namespace
}  // namespace swathe::sound_viewer

int main(int argc, char** argv) {
    using namespace swathe::sound_viewer;
    try {
        const std::vector<std::string_view> arguments(argv + 1, argv + argc);
        if (arguments.empty() || arguments.front().starts_with('-')) {
            fmt::print(stderr, "{}", usage);
            return 2;
        }
        if (arguments.size() == 2 && arguments.back() == "music") {
            view_music(arguments.front());
        } else {
            view(arguments.front(), sounds_named(std::span(arguments).subspan(1)));
        }
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
