#include "forge/music/score.hpp"

#include "forge/music/patches.hpp"

// One motif runs through it all: D, down to A and back, up to F, and home by E and C.
namespace swathe::forge::music {
namespace {

// clang-format off
constexpr Beat four_square{
    "X...X...X...X...",
    "....X.......X..?",
    "x?oxx?oxx?oxx?ox",
    "...x..x....x..x."};
constexpr Beat electro{
    "X.....X...X.....X.....X...X..x..",
    "....X..?....X...",
    "X?xxX?xxX?xxX?o.",
    "..x....x.x....x...x....x.x..h.l."};
constexpr Beat half_time{
    "X.......?.x.....",
    "........X.......",
    "X.x.X.x?X.x.X.o.",
    "...x..x......x.x"};
constexpr Beat march{
    "X...X...X...X...",
    "....X.......X.??",
    "X.xxX.xxX.xxX.o.",
    "..l...ll..l..h.h..l...ll..h.hhll"};
constexpr Beat stomp{
    "X..x....X.X.....",
    "....X.......X...",
    "X?x?X?o.X?x?X?o.",
    "......l......l.l......l....h.hl."};
constexpr Beat breakbeat{
    "X.........X.....X.x.......X..?..",
    "....X..x.?..X..?",
    "X.x?X.xxX.x?X.o.",
    "..x...x.x....x.."};
constexpr Beat sprint{
    "X...X...X...X...",
    "....X.......X.?.",
    "x.o.x.oxx.o.x.ox",
    "...x...x.x.x...x"};
constexpr Beat quake{
    "X..x..X.....x...X..x..X...x.x.x.",
    "........X.......",
    "X.x.X.x.X.x.X.o.",
    "l...l..l..hh..l.l...l..l..hhllll"};

// The motif at half its speed, with room round it.
constexpr std::array<Section, 3> title_sections{{
    // A: the motif.
    {"Dm Dm Bb Bb Gm Gm Asus Am",
     "D5:6 A4:6 D5:4 | F5:6 E5:6 C5:4 | "
     "D5:12 F4:4 | Bb4:8 .:8 | "
     "D5:6 Bb4:6 D5:4 | G5:6 F5:6 D5:4 | "
     "E5:12 D5:4 | C5:4 A4:8 .:4",
     "0---------------", {}},
    // B: an answer, from above.
    {"Bb F C Dm Bb F Gm Asus",
     "F5:8 G5:4 A5:4 | A5:6 G5:2 F5:8 | "
     "G5:6 E5:6 C5:4 | D5:12 .:4 | "
     "F5:8 G5:4 A5:4 | C6:6 A5:6 F5:4 | "
     "G5:6 F5:6 D5:4 | E5:12 .:4",
     "0-----------2---", {}},
    // C: only the chords.
    {"Dm F Gm Bb Dm F C C",
     "",
     "0---------------", {}},
}};
constexpr std::array<std::string_view, 4> title_arpeggios{
    "0.2.3.4.5.4.3.2.",
    "0..2..3.4..3..2.",
    "0.3.2.4.3.5.4.2.",
    "0.2.4...3.5....."};

// Machines on a dance floor.
constexpr std::array<Section, 6> arena_sections{{
    // A: the motif.
    {"Dm Dm Bb C Dm Dm Gm Am",
     "D5:3 A4:3 D5:2 F5:3 E5:3 C5:2 | D5:6 A4:6 .:2 C5:2 | "
     "D5:3 Bb4:3 D5:2 F5:3 G5:3 F5:2 | E5:6 C5:6 G4:2 C5:2 | "
     "D5:3 A4:3 D5:2 F5:3 E5:3 C5:2 | D5:6 A5:6 .:2 A5:2 | "
     "Bb5:3 A5:3 G5:2 D5:3 F5:3 G5:2 | E5:10 C5:2 A4:2 C5:2",
     "0.000.000.000.03", four_square},
    // B: a riff that leaves gaps for the bass.
    {"Dm Dm Dm Dm Bb Bb C C",
     "A4:1 .:1 A4:1 D5:2 .:1 C5:2 A4:2 .:6 | .:16 | "
     "A4:1 .:1 A4:1 D5:2 .:1 F5:2 E5:2 D5:2 .:4 | .:16 | "
     "Bb4:1 .:1 Bb4:1 D5:2 .:1 F5:2 D5:2 .:6 | .:16 | "
     "C5:1 .:1 C5:1 E5:2 .:1 G5:2 E5:2 .:6 | G5:3 F5:3 E5:2 C5:4 .:4",
     "0-.30.0-3.0.203.0-.30.0-3.0.1-2-", electro},
    // C: the chorus, in long notes.
    {"Bb C Dm F Gm Bb Asus Am",
     "F5:6 G5:2 A5:4 F5:4 | G5:6 E5:2 C5:4 E5:4 | "
     "F5:6 E5:2 D5:4 A5:4 | A5:8 C6:4 A5:4 | "
     "Bb5:6 A5:2 G5:4 D5:4 | F5:6 G5:2 F5:4 D5:4 | "
     "D5:8 E5:8 | E5:12 .:4",
     "0-3-0-3-0-3-0-33", four_square},
    // D: a breath.
    {"Gm Gm Dm Dm Bb Bb Am C",
     "",
     "0-----0-----0-3-", half_time},
    // E: the motif, climbing through other chords.
    {"Dm F C Gm Dm F Bb C",
     "A4:3 F4:3 A4:2 D5:3 C5:3 A4:2 | C5:6 A4:6 .:4 | "
     "C5:3 G4:3 C5:2 E5:3 D5:3 C5:2 | D5:6 Bb4:6 .:4 | "
     "D5:3 A4:3 D5:2 F5:3 E5:3 D5:2 | F5:3 C5:3 F5:2 A5:3 G5:3 F5:2 | "
     "F5:6 D5:6 F5:4 | G5:8 E5:4 C5:4",
     "0-.0-.0-0-.0-.23", electro},
    // F: the bass alone has the tune.
    {"Dm Dm Dm C Dm Dm Bb Am",
     "",
     "00300200301002030030020030400320", four_square},
}};
constexpr std::array<std::string_view, 5> arena_arpeggios{
    "0230230230230243",
    "0123432101234543",
    "3.03.04.3.03.052",
    "0342034203520342",
    "5320532053204321"};

// Slower and heavier, with horns and war drums, over a falling bass.
constexpr std::array<Section, 4> siege_sections{{
    // A: the motif as a horn call.
    {"Dm C Bb Asus Dm C Gm A",
     "D4:3 A3:1 D4:4 F4:6 D4:2 | E4:6 C4:2 G4:8 | "
     "F4:3 D4:1 F4:4 Bb4:6 A4:2 | A4:12 .:4 | "
     "D5:3 A4:1 D5:4 F5:6 D5:2 | E5:6 C5:2 G4:8 | "
     "Bb4:4 A4:4 G4:4 D5:4 | C#5:8 A4:4 .:4",
     "0-000-000-000-00", march},
    // B: a siren over the roofs.
    {"Dm Dm Bb Bb Gm Gm Am Am",
     "A4:8 F4:8 | A4:8 .:8 | "
     "Bb4:8 F4:8 | Bb4:8 .:8 | "
     "D5:8 Bb4:8 | D5:6 C5:2 Bb4:8 | "
     "A4:8 E5:8 | C5:4 A4:8 .:4",
     "0--0--0-0-3-..00", stomp},
    // C: the stand.
    {"Gm Dm Bb F Gm Dm Asus A",
     "G4:4 Bb4:4 D5:6 C5:2 | A4:6 F4:2 D4:8 | "
     "F4:4 Bb4:4 D5:6 F5:2 | C5:12 A4:4 | "
     "G4:4 Bb4:4 D5:4 G5:4 | F5:6 E5:2 D5:8 | "
     "E5:6 D5:2 A4:8 | A4:4 C#5:4 E5:6 .:2",
     "0-0-3-000-0-3-20", march},
    // D: empty streets.
    {"Dm Dm F F Bb Gm Asus Asus",
     "",
     "0-----..0--0--3-", stomp},
}};
constexpr std::array<std::string_view, 5> siege_arpeggios{
    "0.00.02.0.00.032",
    "0202030202020403",
    "3..2..0.3..2..04",
    "0.2.3.20.2.4.320",
    "4030203040302010"};

// Quick and light, leaning to F major.
constexpr std::array<Section, 4> course_sections{{
    // A: the motif, running.
    {"Dm Bb F C Dm Bb F C",
     "D5:2 A4:2 D5:2 F5:4 E5:2 C5:2 D5:2 | F5:6 D5:6 .:4 | "
     "F5:2 C5:2 F5:2 A5:4 G5:2 F5:2 A5:2 | G5:6 E5:6 .:4 | "
     "D5:2 A4:2 D5:2 F5:4 E5:2 C5:2 D5:2 | F5:6 Bb5:6 A5:2 G5:2 | "
     "A5:6 F5:6 C5:4 | E5:4 F5:4 G5:8",
     "0--0--0-..0-3-2-", breakbeat},
    // B: in the air.
    {"Bb C Am Dm Bb C F F",
     "D5:6 F5:6 Bb5:4 | G5:12 E5:4 | "
     "C5:6 E5:6 A5:4 | F5:12 D5:4 | "
     "D5:6 F5:6 Bb5:4 | C6:8 Bb5:4 G5:4 | "
     "A5:16 | .:8 C5:2 F5:2 G5:2 E5:2",
     "0-3-0-3-0-3-0-3-", sprint},
    // C: footwork.
    {"Gm Gm Dm Dm Bb Bb C C",
     "",
     "0-.0-.3-0-.0-.32", breakbeat},
    // D: stairs.
    {"Gm Am Bb C Gm Am Bb C",
     "G4:2 Bb4:2 D5:2 G5:6 .:4 | A4:2 C5:2 E5:2 A5:6 .:4 | "
     "Bb4:2 D5:2 F5:2 Bb5:6 A5:2 F5:2 | G5:12 .:4 | "
     "G5:3 D5:3 Bb4:2 D5:4 .:4 | A5:3 E5:3 C5:2 E5:4 .:4 | "
     "Bb5:3 F5:3 D5:2 F5:4 Bb5:4 | C6:8 G5:4 E5:4",
     "..0-..0-..0-.03-", sprint},
}};
constexpr std::array<std::string_view, 5> course_arpeggios{
    "0123012301230124",
    "0243024302430254",
    "3.34.32.3.35.420",
    "0314253403142543",
    "5432543243214321"};

// The one piece with an E flat, which leans on the D like something too heavy.
constexpr std::array<Section, 3> giant_sections{{
    // A: the motif, bent.
    {"Dm Dm Eb Dm Dm Dm Eb Cm",
     "D4:6 A3:6 D4:4 | F4:6 Eb4:6 D4:4 | "
     "Eb4:12 G4:4 | D4:12 .:4 | "
     "D5:6 A4:6 D5:4 | F5:6 Eb5:6 D5:4 | "
     "Eb5:8 Bb4:8 | C5:6 G4:6 Eb4:4",
     "0--0--0-..000-00", quake},
    // B: it comes closer.
    {"Gm Gm Eb Eb Cm Cm Dm Dm",
     "G4:8 Bb4:4 A4:4 | G4:8 D4:8 | "
     "G4:8 Bb4:4 C5:4 | Bb4:8 G4:8 | "
     "C5:8 Eb5:4 D5:4 | C5:8 G5:8 | "
     "F5:6 Eb5:6 D5:4 | D5:12 .:4",
     "0-000-000-000-30", march},
    // C: its steps.
    {"Dm Eb Dm Eb Dm Eb Bb Cm",
     "",
     "0--0--0-----3-0-", quake},
}};
constexpr std::array<std::string_view, 3> giant_arpeggios{
    "3232323232324242",
    "0303040303030503",
    "3.33.32.3.33.342"};

// After a death. The motif falls, and comes to rest.
constexpr std::array<Section, 2> lament_sections{{
    // A: the first bar is left to the sting.
    {"Dm Bb Gm Dm Bb Gm Asus Dm",
     ".:16 | F5:6 E5:6 C5:4 | "
     "D5:8 Bb4:8 | A4:12 .:4 | "
     "D5:6 Bb4:6 F4:4 | G4:8 Bb4:8 | "
     "A4:8 E4:8 | D4:16",
     "0---------------", {}},
    // B: only the chords.
    {"Dm Dm Bb Bb Gm Bb Dm Dm",
     "",
     "0---------------", {}},
}};
constexpr std::array<std::string_view, 3> lament_arpeggios{
    "0...2...3.......",
    "0.....2.....3...",
    "3...2...0......."};

// After a finish, in D major.
constexpr std::array<Section, 2> triumph_sections{{
    // A: the first bar is left to the sting.
    {"D D Bb C D G Asus D",
     ".:16 | D5:3 A4:3 D5:2 F#5:4 E5:4 | "
     "F5:8 D5:8 | E5:8 G5:8 | "
     "F#5:6 D5:6 A4:4 | B4:6 D5:6 G5:4 | "
     "E5:12 D5:4 | D5:16",
     "0---------------", {}},
    // B: only the chords.
    {"D D G G Bb C D D",
     "",
     "0---------------", {}},
}};
constexpr std::array<std::string_view, 3> triumph_arpeggios{
    "0.2.3.4.5.4.3.2.",
    "0..2..3.4..3..2.",
    "0.2.4...3.5....."};

using namespace patches;
constexpr std::array<Piece, theme_count> pieces{{
    {"title",    90, "ABCABAC",        title_sections,   title_arpeggios,   {&strings, &pluck, &undertow, &glass, &horn}},
    {"arena",   125, "ABACDEFCBAEDFC", arena_sections,   arena_arpeggios,   {&strings, &pluck, &piston,   &glass, &razor}},
    {"siege",   100, "ABACDBCDA",      siege_sections,   siege_arpeggios,   {&choir,   &pluck, &growl,    &glass, &horn}},
    {"course",  150, "ABCADBCD",       course_sections,  course_arpeggios,  {&strings, &spark, &piston,   &glass, &whistle}},
    {"giant",   144, "ABCABAC",        giant_sections,   giant_arpeggios,   {&choir,   &spark, &growl,    &glass, &horn}},
    {"lament",   75, "ABB",            lament_sections,  lament_arpeggios,  {&choir,   &pluck, &undertow, &glass, &horn}},
    {"triumph",  90, "AB",             triumph_sections, triumph_arpeggios, {&strings, &spark, &undertow, &glass, &horn}},
}};
// clang-format on

}  // namespace

const Piece& piece_for(Theme theme) {
    return pieces[static_cast<std::size_t>(theme)];
}

// The first two may come over any chord, so they have no third.
std::string_view phrase_for(Sting sting) {
    constexpr std::array<std::string_view, sting_count> phrases{
        ".:4 D6:2 A5:2 D6:2 A6:6", ".:2 D5:1 A5:1 D6:1 A5:1 D6:1 A6:5", ".:2 A5:2 F5:2 E5:2 D5:8",
        ".:4 D5:1 F#5:1 A5:1 D6:1 F#6:1 A6:7"};
    return phrases[static_cast<std::size_t>(sting)];
}

}  // namespace swathe::forge::music
