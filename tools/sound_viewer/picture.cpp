#include "picture.hpp"

#include <array>
#include <complex>

#include "core/math.hpp"

namespace swathe::sound_viewer {
namespace {

constexpr int picture_width = 1200;
constexpr int waveform_height = 120;
constexpr int spectrogram_height = 280;
constexpr int gutter = 4;
constexpr float lowest_hz = 30.0f;
constexpr float highest_hz = 20000.0f;
constexpr float shown_db = 70.0f;

// One take's part of the picture.
struct Panel {
    std::vector<float> samples;  // the left channel, -1 to 1
    int left, width;

    [[nodiscard]] int column_of(std::size_t frame) const {
        return left + static_cast<int>(frame * width / samples.size());
    }
};

glm::u8vec4 heat(float share) {
    constexpr std::array<glm::vec3, 5> stops{
        {{0, 0, 8}, {50, 16, 110}, {190, 50, 100}, {252, 150, 40}, {255, 255, 220}}};
    const float place = saturate(share) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return {glm::mix(stops[below], stops[below + 1], place - static_cast<float>(below)), 255};
}

void draw_waveform(const Panel& panel, Image& image) {
    const auto row_of = [](float sample) {
        return static_cast<int>((1.0f - sample) * 0.5f * (waveform_height - 1));
    };
    for (std::size_t i = 1; i < panel.samples.size(); ++i) {
        const int from = row_of(panel.samples[i - 1]);
        const int to = row_of(panel.samples[i]);
        for (int y = std::min(from, to); y <= std::max(from, to); ++y) {
            image.at(panel.column_of(i), y) = {90, 210, 235, 255};
        }
    }
}

// Each row is a gammatone filter, the usual model of the ear. Unlike one size of Fourier transform,
// that shows both the pitch of a thump and the timing of a click.
void draw_band(const Panel& panel, int row, Image& image) {
    const float height = 1.0f - static_cast<float>(row) / spectrogram_height;
    const float hz = lowest_hz * std::pow(highest_hz / lowest_hz, height);
    const float follow = 2.0f * pi * (14.0f + hz / 22.0f) / forge::sound_sample_rate;
    const std::complex<float> turn = std::polar(1.0f - follow, 2.0f * pi * hz / forge::sound_sample_rate);

    std::array<std::complex<float>, 3> stages{};
    std::vector<float> powers(panel.width);
    for (std::size_t i = 0; i < panel.samples.size(); ++i) {
        std::complex<float> value = panel.samples[i] + 1e-9f;  // keeps silence clear of slow denormals
        for (std::complex<float>& stage : stages) value = stage = stage * turn + follow * value;
        float& power = powers[panel.column_of(i) - panel.left];
        power = std::max(power, 4.0f * std::norm(value));
    }
    for (int x = 0; x < panel.width; ++x) {
        const float db = 10.0f * std::log10(powers[x] + 1e-12f);
        image.at(panel.left + x, waveform_height + row) = heat(1.0f + db / shown_db);
    }
}

void draw_grid(const Panel& panel, Image& image) {
    constexpr glm::u8vec4 grey{150, 150, 150, 255};
    for (std::size_t frame = 0; frame < panel.samples.size(); frame += forge::sound_sample_rate / 10) {
        for (int y = 0; y < image.height; y += 6) image.at(panel.column_of(frame), y) = grey;
    }
    for (const float hz : {100.0f, 1000.0f, 10000.0f}) {
        const float depth = std::log(highest_hz / hz) / std::log(highest_hz / lowest_hz);
        const int y = waveform_height + static_cast<int>(depth * spectrogram_height);
        for (int x = 0; x < panel.width; x += 4) image.at(panel.left + x, y) = grey;
    }
}

}  // namespace

Image draw_takes(std::span<const forge::Take> takes) {
    Image image(picture_width, waveform_height + spectrogram_height, {18, 22, 30, 255});
    const int pitch = picture_width / static_cast<int>(takes.size());
    int left = 0;
    for (const forge::Take& take : takes) {
        Panel panel{std::vector<float>(take.frames()), left, pitch - gutter};
        for (std::size_t i = 0; i < take.frames(); ++i) {
            panel.samples[i] = static_cast<float>(take.samples[i * take.channels]) / 32768.0f;
        }
        draw_waveform(panel, image);
        for (int row = 0; row < spectrogram_height; ++row) draw_band(panel, row, image);
        draw_grid(panel, image);
        left += pitch;
    }
    return image;
}

}  // namespace swathe::sound_viewer
