#include <doctest/doctest.h>
#include <fcntl.h>
#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <thread>

#include "audio/booth.hpp"
#include "support/scratch.hpp"

namespace swathe::audio {
namespace {

// Makes OpenAL's only sound card a file, which a test can then take away. OpenAL reads its settings
// once, so this is done before any test runs.
struct FileCard {
    test::Scratch scratch;
    std::filesystem::path slot = scratch.path("slot");
    std::filesystem::path card = slot / "card.wav";

    FileCard() {
        setenv("ALSOFT_CONF", scratch.write("alsoft.conf", "[wave]\nfile = " + card.string() + "\n").c_str(),
               1);
        setenv("ALSOFT_DRIVERS", "wave", 1);
        unsetenv("ALSOFT_LOGLEVEL");
    }
};
const FileCard file_card;

void play_on(Soundscape& soundscape) {
    game::Events events;
    everything_at_once(0, events);
    soundscape.hear(events, {});
    soundscape.set_backdrop(Backdrop::paused);
    soundscape.reset();
    soundscape.set_backdrop(Backdrop::none);
    soundscape.hear(events, {});
    soundscape.play(view::MenuSound::accept);
    soundscape.set_volumes({.listening = Listening::headphones});
}

// Its frames claim to be a second long, so as not to wait between searches.
bool finds_a_device(Soundscape& soundscape) {
    for (int frame = 0; frame < 4000 && !soundscape.audible(); ++frame) {
        soundscape.advance(1.0f);
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return soundscape.audible();
}

}  // namespace

TEST_CASE("with no sound device the game plays on, and the terminal stays clean") {
    std::filesystem::remove_all(file_card.slot);
    const int terminal = dup(STDERR_FILENO);
    const int log = open(file_card.scratch.write("stderr", "").c_str(), O_WRONLY);
    dup2(log, STDERR_FILENO);

    bool audible = true;
    {
        Soundscape soundscape(Output::speakers);
        play_on(soundscape);
        for (int frame = 0; frame < 10; ++frame) soundscape.advance(1.0f);
        audible = soundscape.audible();
    }
    std::fputs("the game's own message", stderr);

    dup2(terminal, STDERR_FILENO);
    close(terminal);
    close(log);
    CHECK_FALSE(audible);
    CHECK(file_card.scratch.read("stderr") == "the game's own message");
}

TEST_CASE("a sound device is played on when there is one") {
    std::filesystem::remove_all(file_card.slot);
    std::filesystem::create_directory(file_card.slot);
    Soundscape soundscape(Output::speakers);
    play_on(soundscape);
    CHECK(soundscape.audible());
}

TEST_CASE("when the sound device fails the game plays on, and takes up the next one") {
    std::filesystem::remove_all(file_card.slot);
    std::filesystem::create_directory(file_card.slot);
    std::filesystem::create_symlink("/dev/full", file_card.card);  // it opens, but takes no samples

    Soundscape soundscape(Output::speakers, {}, &shared_bank());
    while (soundscape.audible()) {
        play_on(soundscape);
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    play_on(soundscape);
    CHECK_FALSE(soundscape.audible());

    std::filesystem::remove(file_card.card);
    CHECK(finds_a_device(soundscape));
}

TEST_CASE("a device that is plugged in later is found, and the music plays on it with no more frames") {
    std::filesystem::remove_all(file_card.slot);
    Soundscape soundscape(Output::speakers, {.effects = 0.0f}, &shared_bank());
    soundscape.set_backdrop(Backdrop::title);
    REQUIRE_FALSE(soundscape.audible());
    std::filesystem::create_directory(file_card.slot);
    REQUIRE(finds_a_device(soundscape));

    // Four times as much as is ever queued, in a format of at most eight bytes a frame.
    const std::uintmax_t enough = std::filesystem::file_size(file_card.card) + 8 * sample_rate * 4 / 10;
    while (std::filesystem::file_size(file_card.card) < enough)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    const std::string played = file_card.scratch.read("slot/card.wav");
    CHECK(std::count(played.end() - 8000, played.end(), '\0') < 4000);
}

}  // namespace swathe::audio
