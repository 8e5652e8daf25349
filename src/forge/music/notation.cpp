#include "forge/music/notation.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "core/words.hpp"

namespace swathe::forge::music {
namespace {

void expect(bool holds, std::string_view text) {
    if (!holds) throw std::logic_error("the score cannot be read at: " + std::string(text));
}

// Returns semitones above C.
int take_note_name(std::string_view& word) {
    const std::size_t natural = std::string_view("C D EF G A B").find(word.substr(0, 1));
    expect(!word.empty() && natural != std::string_view::npos, word);
    word.remove_prefix(1);
    const int accidental = word.starts_with('#') ? 1 : word.starts_with('b') ? -1 : 0;
    if (accidental != 0) word.remove_prefix(1);
    return static_cast<int>(natural) + accidental;
}

}  // namespace

int Chord::note(int index, int lowest) const {
    for (int pitch = lowest;; ++pitch) {
        const int interval = (pitch + 12 - root) % 12;
        if (interval != 0 && interval != third && interval != 7) continue;
        if (index-- == 0) return pitch;
    }
}

std::array<Chord, bars_in_a_section> read_chords(std::string_view text) {
    std::array<Chord, bars_in_a_section> chords;
    for (Chord& chord : chords) {
        std::string_view word = take_until(text, " ");
        chord.root = take_note_name(word);
        expect(word.empty() || word == "m" || word == "sus", word);
        chord.third = word.empty() ? 4 : word == "m" ? 3 : 5;
    }
    expect(text.empty(), text);
    return chords;
}

Line read_melody(std::string_view text) {
    Line line;
    while (!text.empty()) {
        std::string_view word = take_until(text, " ");
        if (word == "|") {
            expect(line.size() % steps_in_a_bar == 0, text);
            continue;
        }
        const std::size_t start = line.size();
        const int steps = std::stoi(std::string(word.substr(word.find(':') + 1)));
        line.resize(start + steps);
        if (word.starts_with('.')) continue;
        const int name = take_note_name(word);
        line[start] = {.value = name + 12 * (word.front() - '0' + 1), .steps = steps};
    }
    return line;
}

Line read_figure(std::string_view text) {
    expect(!text.empty() && text.size() % steps_in_a_bar == 0, text);
    Line line(text.size());
    for (std::size_t step = 0; step < text.size(); ++step) {
        if (text[step] == '.' || text[step] == '-') continue;
        const std::size_t end = std::min(text.find_first_not_of('-', step + 1), text.size());
        line[step] = {.value = text[step] - '0', .steps = static_cast<int>(end - step)};
    }
    return line;
}

}  // namespace swathe::forge::music
