#include <doctest/doctest.h>

#include <algorithm>
#include <cstring>
#include <span>

#include "app/program.hpp"

using namespace swathe;
using test::Program;

namespace {

constexpr std::size_t per_second = 2 * 48000;

std::vector<std::int16_t> samples_of(const std::string& wav) {
    constexpr std::size_t header = 44;
    REQUIRE(wav.starts_with("RIFF"));
    std::vector<std::int16_t> samples((wav.size() - header) / 2);
    std::memcpy(samples.data(), wav.data() + header, 2 * samples.size());
    return samples;
}

double decibels(std::span<const std::int16_t> samples, std::size_t second) {
    double energy = 1e-3;
    for (const double sample : samples.subspan(second * per_second, per_second)) energy += sample * sample;
    return 10.0 * std::log10(energy / per_second / (32768.0 * 32768.0));
}

}  // namespace

TEST_CASE_FIXTURE(
    Program,
    "the sound of a run lasts as long as the run, and has its steps, shots and moving blocks in it") {
    put("moves.txt", "2\n1 forward\n1\n1 fire\n3\n2 reshape");
    REQUIRE(run("sim --horde 0 --script moves.txt --wav a.wav").status == 0);
    REQUIRE(run("sim --horde 0 --seconds 10 --wav still.wav").status == 0);
    std::vector<std::int16_t> samples = samples_of(read("a.wav"));
    const std::vector<std::int16_t> music = samples_of(read("still.wav"));
    REQUIRE(samples.size() == 10 * per_second);
    CHECK(decibels(music, 4) > -45.0);
    CHECK(decibels(samples, 4) > decibels(music, 4) + 6.0);

    std::ranges::transform(samples, music, samples.begin(), std::minus<std::int16_t>());
    CHECK(decibels(samples, 1) < -90.0);
    CHECK(decibels(samples, 2) > -50.0);
    CHECK(decibels(samples, 4) > -30.0);
    CHECK(decibels(samples, 9) > -35.0);
}

TEST_CASE_FIXTURE(Program, "a fight with thousands is loud, never clips, and sounds the same every time") {
    for (const std::string name : {"a.wav", "b.wav"})
        REQUIRE(run("sim --bot --invulnerable --horde 3000 --seconds 5 --wav " + name).status == 0);
    const std::vector<std::int16_t> samples = samples_of(read("a.wav"));
    CHECK(decibels(samples, 3) > -30.0);
    CHECK(std::ranges::max(samples) < 32000);
    CHECK(std::ranges::min(samples) > -32000);
    CHECK((read("a.wav") == read("b.wav")));
}

TEST_CASE_FIXTURE(Program, "mowing through a pack with the blade is loud and never clips") {
    put("mow.txt", "0.3 blade\n7.7\n1 fire\n0.3 fire forward dash\n1.7 fire alt yaw=180");
    CHECK(json("sim --invulnerable --horde 1000 --script mow.txt --wav a.wav").at("slices") > 40);
    const std::vector<std::int16_t> samples = samples_of(read("a.wav"));
    CHECK(decibels(samples, 8) > decibels(samples, 7) + 4.0);
    CHECK(std::ranges::max(samples) < 32000);
    CHECK(std::ranges::min(samples) > -32000);
}

TEST_CASE_FIXTURE(
    Program, "a blast into a packed horde of 10,000 is the loudest thing in the run, and does not clip") {
    put("blast.txt", "6 raygun\n1.9 fire pitch=-3\n1.1 alt\n3");
    CHECK(json("sim --invulnerable --horde 10000 --script blast.txt --wav a.wav").at("kills") > 300);
    const std::vector<std::int16_t> samples = samples_of(read("a.wav"));
    MESSAGE("RMS dB: horde ", decibels(samples, 5), ", beam ", decibels(samples, 6), ", blast ",
            decibels(samples, 9), "; peak sample ",
            std::max<int>(std::ranges::max(samples), -std::ranges::min(samples)));
    CHECK(decibels(samples, 6) > decibels(samples, 5) + 6.0);
    CHECK(decibels(samples, 9) > decibels(samples, 6) + 3.0);
    CHECK(std::ranges::max(samples) < 32000);
    CHECK(std::ranges::min(samples) > -32000);
}
