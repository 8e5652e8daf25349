#include "forge/music/sequencer.hpp"

#include "forge/music/drums.hpp"

namespace swathe::forge::music {
namespace {

// The intensity at which each tier after the first comes in. It stays until a little below that.
constexpr std::array<float, 4> tier_thresholds{0.18f, 0.38f, 0.55f, 0.75f};
constexpr float tier_slack = 0.06f;

// Chords are folded into fixed ranges, so each note moves to the nearest of the next chord.
constexpr int lowest_bass_note = 31;  // G1
constexpr int lowest_pad_note = 53;   // F3
constexpr int highest_pad_note = 68;
constexpr int lowest_arpeggio_note = 57;  // A3

// In the letters of a Beat's snare, with its toms.
constexpr std::array<std::string_view, 4> short_fills{"X.xx", "Xxhl", "X.hl", "xxXX"};
constexpr std::array<std::string_view, 5> long_fills{"X.xXhhll", "xxxxXxXX", "h.hl.lXX", "X..X..Xx",
                                                     "hhxllxXX"};

Tier tier_at(float intensity) {
    return static_cast<Tier>(std::ranges::upper_bound(tier_thresholds, intensity) - tier_thresholds.begin());
}

// The kick and the bass hold something back, or the later layers would add no weight.
float weight_of(Tier tier) {
    return 0.52f + 0.12f * static_cast<float>(tier);
}

template <class Steps>
auto at_step(const Steps& steps, int step) {
    return steps[static_cast<std::size_t>(step) % steps.size()];
}

}  // namespace

Sequencer::Sequencer() {
    for (std::size_t theme = 0; theme < theme_count; ++theme) {
        const Piece& written = piece_for(static_cast<Theme>(theme));
        for (const Section& section : written.sections) {
            Line melody = read_melody(section.melody);
            melody.resize(steps_in_a_section);
            readings_[theme].passages.push_back(
                {read_chords(section.chords), melody, read_figure(section.bass)});
        }
        for (const std::string_view arpeggio : written.arpeggios)
            readings_[theme].arpeggios.push_back(read_figure(arpeggio));
    }
    for (std::size_t i = 0; i < sting_count; ++i)
        phrases_[i] = read_melody(phrase_for(static_cast<Sting>(i)));
    notes_.reserve(32);
}

void Sequencer::sting(Sting sting) {
    sting_ = sting;
    sting_step_ = 0;
}

std::span<const Note> Sequencer::step(const Direction& direction) {
    notes_.clear();
    follow_theme(direction.theme);
    if (step_ == 0) begin_section();
    if (step_ % steps_in_a_bar == 0) follow_intensity(direction.intensity);
    play_synths();
    if (piece().has_drums()) {
        play_turnaround(tier_at(direction.intensity) > std::max(tier_, Tier::stride));
        play_beat();
        // Between the kicks, where it can be heard.
        if (direction.heartbeat && step_ % 8 == 1) strike(Drum::heart, 1.0f);
    }
    if (sting_) play_sting();
    step_ = (step_ + 1) % steps_in_a_section;
    return notes_;
}

// One beat gives way to another on a bar line. With no beat to break, there is nothing to wait for.
void Sequencer::follow_theme(Theme theme) {
    const bool waits = piece().has_drums() && piece_for(theme).has_drums() && step_ % steps_in_a_bar != 0;
    changed_piece_ = !started_ || (theme != theme_ && !waits);
    if (!changed_piece_) return;
    started_ = true;
    theme_ = theme;
    step_ = 0;
    fill_ = {};
    // A fight takes up its form where it left off, so that each retry does not open the same way.
    if (!piece().has_drums() || theme == Theme::giant) reading().sections_begun = 0;
    if (theme == Theme::giant) strike(Drum::boom, 1.0f);
}

void Sequencer::begin_section() {
    const std::size_t count = reading().sections_begun++;
    section_ = static_cast<std::size_t>(piece().form[count % piece().form.size()] - 'A');
    arpeggio_ = count % reading().arpeggios.size();
    doubled_ = count > 1 && random_.chance(0.45f);
}

// Layers come in on any bar. They leave on every second, and the lead only when its phrase is over, unless
// the fight is.
void Sequencer::follow_intensity(float intensity) {
    const Tier before = tier_;
    const Tier kept = tier_at(intensity + tier_slack);
    const int bars = kept == Tier::calm ? 1 : tier_ == Tier::assault ? 4 : 2;
    if (step_ % (bars * steps_in_a_bar) == 0) tier_ = std::min(tier_, kept);
    tier_ = piece().has_drums() ? std::max(tier_, tier_at(intensity)) : Tier::calm;
    if (tier_ >= Tier::drive && (tier_ > before || step_ == 0)) strike(Drum::crash, 1.0f);
}

void Sequencer::play_synths() {
    const Passage& passage = reading().passages[section_];
    const Chord& chord = passage.chords[static_cast<std::size_t>(step_ / steps_in_a_bar)];
    if (step_ % steps_in_a_bar == 0) {
        for (int i = 0; chord.note(i, lowest_pad_note) <= highest_pad_note; ++i)
            notes_.push_back({Part::pad, chord.note(i, lowest_pad_note), steps_in_a_bar});
    }
    // Accents in threes and a two pull against the beat, as the motif does.
    const float accent = step_ % 8 % 3 == 0 ? 1.0f : 0.75f;
    if (const Onset note = at_step(reading().arpeggios[arpeggio_], step_); note.steps > 0) {
        const int steps = piece().has_drums() ? note.steps : 3;
        notes_.push_back({Part::arpeggio, chord.note(note.value, lowest_arpeggio_note), steps,
                          accent * random_.between(0.9f, 1.0f)});
    }
    if (const Onset note = at_step(passage.bass, step_);
        note.steps > 0 && (tier_ >= Tier::pulse || !piece().has_drums())) {
        const float force = (piece().has_drums() ? weight_of(tier_) : 1.0f) * std::sqrt(accent);
        notes_.push_back(
            {Part::bass, chord.note(note.value, chord.root_from(lowest_bass_note)), note.steps, force});
    }
    if (const Onset note = at_step(passage.melody, step_); note.steps > 0) {
        const bool led = tier_ == Tier::assault;
        if (led) notes_.push_back({Part::lead, note.value, note.steps});
        if (led && doubled_) notes_.push_back({Part::bell, note.value + 12, note.steps, 0.45f});
        if (!led && !sting_) notes_.push_back({Part::bell, note.value, note.steps, 0.9f});
    }
}

// A fill ends each half of a section, and announces a higher tier.
void Sequencer::play_turnaround(bool rising) {
    const int left = steps_in_a_section - step_;
    const bool driving = tier_ >= Tier::drive;
    const auto swell_steps =
        static_cast<int>(swell_seconds * static_cast<float>(piece().tempo * steps_in_a_beat) / 60.0f);
    if (left == swell_steps && tier_ >= Tier::stride) strike(Drum::swell, 1.0f);
    if (!fill_.empty()) return;
    if (driving && left == 2 * steps_in_a_beat) {
        fill_ = long_fills[random_.below(long_fills.size())];
    } else if (left % steps_in_a_bar == steps_in_a_beat &&
               (rising || (driving && left / steps_in_a_bar == 4))) {
        fill_ = short_fills[random_.below(short_fills.size())];
    }
}

void Sequencer::play_beat() {
    const Beat& beat = piece().sections[section_].beat;
    if (tier_ >= Tier::stride) play_letter(Drum::kick, at_step(beat.kick, step_));
    if (!fill_.empty()) {
        play_letter(Drum::snare, fill_.front());
        fill_.remove_prefix(1);
        return;
    }
    const char hat = at_step(beat.hats, step_);
    if (tier_ >= Tier::pulse) play_letter(Drum::hat, hat == 'o' && tier_ < Tier::drive ? 'X' : hat);
    if (tier_ >= Tier::drive) play_letter(Drum::snare, at_step(beat.snare, step_));
    if (tier_ >= Tier::assault) play_letter(Drum::tick, at_step(beat.percussion, step_));
}

void Sequencer::play_sting() {
    if (sting_step_ == 0 && sting_ != Sting::upgrade) strike(Drum::boom, 0.8f);
    if (sting_step_ == 0 && sting_ != Sting::death) strike(Drum::crash, 0.7f);
    const Line& phrase = phrases_[static_cast<std::size_t>(*sting_)];
    if (const Onset note = phrase[sting_step_]; note.steps > 0)
        notes_.push_back({Part::bell, note.value, note.steps + 2});
    if (++sting_step_ == phrase.size()) sting_.reset();
}

void Sequencer::play_letter(Drum drum, char letter) {
    if (letter == '.' || (letter == '?' && !random_.chance(0.45f))) return;
    if (letter == 'o') drum = Drum::open_hat;
    if (letter == 'h') drum = Drum::high_tom;
    if (letter == 'l') drum = Drum::low_tom;
    const float force = letter == '?' ? 0.3f : letter == 'x' ? 0.55f : 1.0f;
    strike(drum,
           drum == Drum::kick ? weight_of(tier_) * std::sqrt(force) : force * random_.between(0.85f, 1.0f));
}

void Sequencer::strike(Drum drum, float force) {
    notes_.push_back({Part::drums, static_cast<int>(drum), 1, force});
}

}  // namespace swathe::forge::music
