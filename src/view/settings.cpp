#include "view/settings.hpp"

#include <cmath>
#include <type_traits>

namespace swathe::view {
namespace {

using Kind = Setting::Kind;
using Page = Setting::Page;
using Text = std::string_view;
template <std::size_t Count>
using Names = std::array<Text, Count>;

struct Wording {
    Page page;
    Text key, label, help;
};

template <auto Group, auto Member>
Setting setting(const Wording& wording, Kind kind, Setting::Range range = {},
                std::span<const Text> names = {}) {
    const auto get = [](const Preferences& all) { return static_cast<float>(all.*Group.*Member); };
    const auto set = [](Preferences& all, float value) {
        using Value = std::remove_reference_t<decltype(all.*Group.*Member)>;
        if constexpr (std::is_same_v<Value, float>) {
            all.*Group.*Member = value;
        } else {
            all.*Group.*Member = static_cast<Value>(std::lround(value));
        }
    };
    return {wording.page, wording.key, wording.label, wording.help, kind, range, names, get, set};
}

template <auto Group, auto Member>
Setting choice(const Wording& wording, std::span<const Text> names) {
    return setting<Group, Member>(wording, Kind::choice, {.most = static_cast<float>(names.size() - 1)},
                                  names);
}

Setting on_a_screen(Setting only) {
    only.in_vr = false;
    return only;
}

constexpr Setting::Range up_to_all{0.0f, 1.0f, 0.05f};
constexpr Names<2> latches{"hold", "toggle"};

void add_controls(std::vector<Setting>& all) {
    constexpr auto group = &Preferences::handling;
    constexpr Page page = Page::controls;
    all.insert(
        all.end(),
        {setting<group, &Handling::sensitivity>({page, "controls.sensitivity", "Mouse sensitivity",
                                                 "Degrees of turn for each count of the mouse"},
                                                Kind::number, {0.005f, 0.5f, 0.005f}),
         setting<group, &Handling::invert>(
             {page, "controls.invert", "Invert mouse", "Pushing the mouse forward looks down"}, Kind::flag),
         choice<group, &Handling::sprint>(
             {page, "controls.sprint", "Sprint", "Hold the key, or press it once to start and once to stop"},
             latches),
         choice<group, &Handling::crouch>({page, "controls.crouch", "Crouch",
                                           "Hold the button, or press it once to go down and once to rise"},
                                          latches),
         choice<group, &Handling::aim>({page, "controls.aim", "Aim, charge and focus",
                                        "Hold the button, or press it once to start and once to stop"},
                                       latches)});
}

void add_pad(std::vector<Setting>& all) {
    constexpr auto group = &Preferences::pad;
    constexpr Page page = Page::pad;
    constexpr Setting::Range dead_zone{0.0f, 0.5f, 0.01f};
    all.insert(
        all.end(),
        {setting<group, &PadHandling::look_speed>(
             {page, "pad.look_speed", "Look speed", "Degrees a second with the stick at full tilt"},
             Kind::number, {60.0f, 600.0f, 10.0f, "°/s"}),
         setting<group, &PadHandling::invert>(
             {page, "pad.invert", "Invert look", "Pushing the stick forward looks down"}, Kind::flag),
         setting<group, &PadHandling::curve>({page, "pad.curve", "Response curve",
                                              "1 is even; more gives finer aim near the middle of the stick"},
                                             Kind::number, {1.0f, 4.0f, 0.1f}),
         setting<group, &PadHandling::move_dead_zone>(
             {page, "pad.move_dead_zone", "Move dead zone", "Raise it if you walk with the stick let go"},
             Kind::share, dead_zone),
         setting<group, &PadHandling::look_dead_zone>({page, "pad.look_dead_zone", "Look dead zone",
                                                       "Raise it if the view drifts with the stick let go"},
                                                      Kind::share, dead_zone),
         choice<group, &PadHandling::sprint>(
             {page, "pad.sprint", "Sprint", "Hold the button, or press it once to start"}, latches),
         setting<group, &PadHandling::aim_assist>(
             {page, "pad.aim_assist", "Aim assist", "How much the stick slows over an enemy, and follows it"},
             Kind::share, up_to_all),
         setting<group, &PadHandling::rumble>({page, "pad.rumble", "Rumble", "How hard the pad shakes"},
                                              Kind::share, up_to_all)});
}

void add_display(std::vector<Setting>& all) {
    constexpr auto group = &Preferences::display;
    constexpr Page page = Page::display;
    static constexpr std::array<float, 19> caps{0,   30,  40,  45,  50,  60,  72,  75,  90, 100,
                                                120, 144, 165, 180, 200, 240, 280, 300, 360};
    static constexpr Names<2> windows{"windowed", "full_screen"};
    static constexpr Names<4> presets{"automatic", "low", "medium", "high"};
    all.insert(
        all.end(),
        {on_a_screen(setting<&Preferences::comfort, &Comfort::field_of_view>(
             {page, "display.field_of_view", "Field of view",
              "From the top of the screen to the bottom; a wider screen shows more"},
             Kind::number, {50.0f, 110.0f, 1.0f, "°"})),
         on_a_screen(choice<group, &Display::window>({page, "display.window", "Window", "F11 switches too"},
                                                     windows)),
         on_a_screen(setting<group, &Display::vsync>(
             {page, "display.vsync", "Vsync", "Waits for the screen, so that the picture does not tear"},
             Kind::flag)),
         on_a_screen(setting<group, &Display::frame_cap>(
             {page, "display.frame_cap", "Frame cap", "The most frames to draw in a second"}, Kind::count,
             {30.0f, 360.0f, 1.0f, "", "none", caps})),
         setting<group, &Display::render_scale>(
             {page, "display.render_scale", "Render scale",
              "The share of the window's lines at which the world is drawn; automatic holds the frame rate"},
             Kind::share, {0.25f, 1.0f, 0.05f, "", "automatic"}),
         choice<group, &Display::preset>(
             {page, "display.preset", "Preset",
              "Shadows, smooth edges, lights and detail; automatic is high, or low with no GPU"},
             presets)});
}

void add_sound(std::vector<Setting>& all) {
    constexpr auto group = &Preferences::sound;
    constexpr Page page = Page::sound;
    static constexpr Names<3> ears{"detect", "headphones", "loudspeakers"};
    all.insert(
        all.end(),
        {setting<group, &Volumes::master>({page, "sound.master", "Master volume", "Everything that you hear"},
                                          Kind::share, up_to_all),
         setting<group, &Volumes::effects>(
             {page, "sound.effects", "Effects", "Weapons, enemies, moves and menus"}, Kind::share, up_to_all),
         setting<group, &Volumes::music>(
             {page, "sound.music", "Music", "It swells and settles with the fight"}, Kind::share, up_to_all),
         choice<group, &Volumes::listening>(
             {page, "sound.listening", "3D sound (HRTF)",
              "Headphones get a model of your head, which tells front from back"},
             ears)});
}

void add_comfort(std::vector<Setting>& all) {
    constexpr auto group = &Preferences::comfort;
    constexpr Page page = Page::comfort;
    static constexpr Names<4> palettes{"standard", "protanopia", "deuteranopia", "tritanopia"};
    all.insert(
        all.end(),
        {on_a_screen(setting<group, &Comfort::bob>(
             {page, "comfort.bob", "Bob", "The rise and dip of your view and hands as you run and land"},
             Kind::share, up_to_all)),
         on_a_screen(setting<group, &Comfort::roll>(
             {page, "comfort.roll", "Roll", "The lean of your view on walls and in slides"}, Kind::share,
             up_to_all)),
         on_a_screen(setting<group, &Comfort::shake>(
             {page, "comfort.shake", "Shake", "The jolt of your view from shots, blasts and blows"},
             Kind::share, up_to_all)),
         on_a_screen(setting<group, &Comfort::field_of_view_kick>(
             {page, "comfort.field_of_view_kick", "Field of view kick", "The widening of your view at speed"},
             Kind::share, up_to_all)),
         setting<group, &Comfort::flashes>(
             {page, "comfort.flashes", "Flashes", "The glare of muzzles, blasts and pain"}, Kind::share,
             up_to_all),
         setting<group, &Comfort::hud_scale>(
             {page, "comfort.hud_scale", "HUD scale", "The size of the gauges and words in play"},
             Kind::share, {0.6f, 1.5f, 0.05f}),
         choice<group, &Comfort::palette>(
             {page, "comfort.palette", "Colours",
              "Keeps your energy, danger and what can be climbed apart for colour-blind eyes"},
             palettes),
         setting<group, &Comfort::captions>(
             {page, "comfort.captions", "Captions", "Names the sounds that matter, and points at them"},
             Kind::flag),
         setting<group, &Comfort::hints>(
             {page, "comfort.hints", "Hints", "Teaches each control until you have used it"}, Kind::flag),
         setting<group, &Comfort::game_speed>({page, "comfort.game_speed", "Game speed",
                                               "Slows or quickens everything but your aim; scores note it"},
                                              Kind::share, {0.5f, 1.25f, 0.05f})});
}

void add_vr(std::vector<Setting>& all) {
    constexpr auto group = &Preferences::vr;
    constexpr Page page = Page::vr;
    static constexpr Names<2> sides{"left", "right"};
    static constexpr Names<2> turnings{"snap", "smooth"};
    static constexpr Names<2> steerings{"head", "hand"};
    all.insert(
        all.end(),
        {choice<group, &Headgear::main_hand>({page, "vr.main_hand", "Blade hand", "The other holds the gun"},
                                             sides),
         choice<group, &Headgear::move_stick>({page, "vr.move_stick", "Move stick", "The other one turns"},
                                              sides),
         choice<group, &Headgear::turning>({page, "vr.turning", "Turning", "Snaps are easier on the stomach"},
                                           turnings),
         setting<group, &Headgear::snap_angle>(
             {page, "vr.snap_angle", "Snap angle", "Degrees for each flick of the stick"}, Kind::number,
             {10.0f, 90.0f, 5.0f, "°"}),
         setting<group, &Headgear::turn_speed>(
             {page, "vr.turn_speed", "Smooth turn speed", "Degrees a second with the stick at full tilt"},
             Kind::number, {30.0f, 360.0f, 10.0f, "°/s"}),
         choice<group, &Headgear::steering>(
             {page, "vr.steering", "Steer by",
              "Forward is where you face, or where the move stick's hand points"},
             steerings),
         setting<group, &Headgear::seated>(
             {page, "vr.seated", "Seated", "Raises you to standing height while you sit"}, Kind::flag),
         setting<group, &Headgear::eye_height>(
             {page, "vr.eye_height", "Eye height",
              "Your own when you stand, in metres; unset, the floor is taken as it is"},
             Kind::number, {Headgear::shortest, Headgear::tallest, 0.01f, " m", "unset"}),
         setting<group, &Headgear::blade_tilt>(
             {page, "vr.blade_tilt", "Blade tilt", "Degrees that the blade leans forward in your fist"},
             Kind::number, {-45.0f, 75.0f, 5.0f, "°"}),
         setting<group, &Headgear::vignette>(
             {page, "vr.vignette", "Vignette",
              "Narrows your view while the game carries you, against sickness"},
             Kind::share, up_to_all),
         setting<group, &Headgear::haptics>({page, "vr.haptics", "Haptics", "How hard the controllers shake"},
                                            Kind::share, up_to_all)});
}

}  // namespace

std::span<const Setting> settings() {
    static const std::vector<Setting> table = [] {
        std::vector<Setting> all;
        for (const auto add : {add_controls, add_pad, add_display, add_sound, add_comfort, add_vr}) add(all);
        for (Setting& one : all) one.in_vr &= one.page != Page::controls && one.page != Page::pad;
        return all;
    }();
    return table;
}

}  // namespace swathe::view
