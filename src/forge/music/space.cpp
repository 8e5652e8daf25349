#include "forge/music/space.hpp"

namespace swathe::forge::music {
namespace {

constexpr float hall_seconds = 2.6f;  // to fall by 60 dB
// Primes, so that no two echoes keep step.
constexpr std::array<std::size_t, 8> hall_delay_frames{1433, 1789, 2129, 2521, 2971, 3469, 4027, 4651};
constexpr std::size_t hall_ring_frames = 120 * block_frames;
// Far below hearing. It keeps a dying tail clear of denormal numbers, which are slow.
constexpr float noise_floor = 1e-12f;

}  // namespace

Echo::Echo() : line_(sound_sample_rate / block_frames) {}

void Echo::add_to(Block& output, const Block& input) {
    constexpr float feedback = 0.6f;
    const auto ago = [this](std::size_t blocks) -> const Block& {
        return line_[(next_ + line_.size() - blocks) % line_.size()];
    };
    Block heard;
    heard.add(ago(blocks_), 1.0f, 0.0f);
    heard.add(ago(wanted_blocks_), 0.0f, 1.0f);
    blocks_ = wanted_blocks_;
    output.add(heard, 1.0f);

    Block& written = line_[next_];
    for (std::size_t i = 0; i < block_frames; ++i) {
        const float fed = 0.5f * (input.left[i] + input.right[i]) + feedback * heard.right[i] + noise_floor;
        rumble_ += 0.03f * (fed - rumble_);
        dulled_ += 0.4f * (fed - rumble_ + noise_floor - dulled_);
        written.left[i] = dulled_;
        written.right[i] = 0.8f * heard.left[i];
    }
    next_ = (next_ + 1) % line_.size();
}

Hall::Hall() {
    for (std::size_t i = 0; i < delays_.size(); ++i) {
        const float seconds = static_cast<float>(hall_delay_frames[i]) / sound_sample_rate;
        delays_[i].ring.resize(hall_ring_frames + block_frames);
        delays_[i].feedback = std::pow(0.001f, seconds / hall_seconds) / std::sqrt(8.0f);
    }
}

// Every delay is longer than a block, so a whole block can be read, mixed and written at once.
void Hall::add_to(Block& output, const Block& input) {
    std::array<std::array<float, block_frames>, 8> rows{};
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const Delay& delay = delays_[row];
        const float* const read =
            &delay.ring[(next_ + hall_ring_frames - hall_delay_frames[row]) % hall_ring_frames];
        // Blending each sample with the one before takes off a little treble on every pass.
        for (std::size_t i = 0; i < block_frames; ++i)
            rows[row][i] = delay.feedback * (0.6f * read[i + 1] + 0.4f * read[i]);
    }
    // A Hadamard transform.
    for (std::size_t span = 1; span < rows.size(); span *= 2) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if ((row & span) != 0) continue;
            for (std::size_t i = 0; i < block_frames; ++i) {
                const float other = rows[row + span][i];
                rows[row + span][i] = rows[row][i] - other;
                rows[row][i] += other;
            }
        }
    }
    for (std::size_t i = 0; i < block_frames; ++i) {
        output.left[i] += rows[1][i];
        output.right[i] += rows[2][i];
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::array<float, block_frames>& fed = row % 2 == 0 ? input.left : input.right;
        for (std::size_t i = 0; i < block_frames; ++i) rows[row][i] += 0.5f * fed[i] + noise_floor;
        std::ranges::copy(rows[row], &delays_[row].ring[next_]);
        if (next_ == 0) std::ranges::copy(rows[row], &delays_[row].ring[hall_ring_frames]);
    }
    next_ = (next_ + block_frames) % hall_ring_frames;
}

}  // namespace swathe::forge::music
