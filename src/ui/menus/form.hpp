#pragma once

#include "ui/menus/focus.hpp"
#include "ui/menus/menus.hpp"
#include "ui/menus/style.hpp"

namespace swathe::ui::menus {

using view::MenuKey;
using view::MenuSound;

class Form;

class Screen {
public:
    virtual ~Screen() = default;

    // Lays the screen out, paints it and answers the input. It runs once for each thing that the player did,
    // and once more to be seen.
    virtual void compose(Form& form) = 0;
    [[nodiscard]] virtual float veil() const { return 1.0f; }
    // While it is, it gets only Deed::pressed, and `back` for any key that cancels.
    [[nodiscard]] virtual bool listening() const { return false; }

    Focus focus;
    float age = 0.0f;                         // s since it was last uncovered
    std::vector<std::pair<Id, float>> eased;  // what Form::ease() keeps
};

// One thing that the player did.
struct Deed {
    std::optional<MenuKey> key;
    std::optional<view::Button> pressed;  // in the same frame, if it is one that can be bound
    bool moved = false, clicked = false;
    int wheel = 0;

    bool operator==(const Deed&) const = default;
};

// What screens ask for, which the menus carry out.
struct Requests {
    std::optional<Wish> wish;
    std::unique_ptr<Screen> open;
    bool close = false;
    std::optional<MenuKey> key;  // whose prompt was clicked
    std::vector<MenuSound> sounds;
};

struct Hues {
    glm::vec4 energy, danger, climbable;
};

// All that a screen may read or change. Places are in units from the top left of the stage, which is 720 high
// and stands in the middle of the window.
struct Surroundings {
    view::Preferences& preferences;
    const view::Preferences& defaults;
    const view::Shelf& shelf;
    const view::Prompts& prompts;
    Painter ground, ink;  // under the highlight, and over it
    Hues hues;
    Rect stage, window;
    glm::vec2 pointer;
};

struct Touch {
    bool focused = false;
    bool clicked = false;
    bool chosen = false;  // clicked or accepted
};

// One pass over a screen.
class Form : public Surroundings {
public:
    // Time goes by only in the pass that is seen.
    Form(const Surroundings& surroundings, Screen& screen, Deed what, float step, Requests& requests);

    Deed deed;  // whatever answers a part of it takes that part away
    const float seconds, age;

    // A place for the focus. The first is where it starts.
    Touch control(Id id, Rect rect, Look look);
    [[nodiscard]] Focus& focus() { return screen_.focus; }
    // The share of `rect` that lies over a solid highlight, where words must turn dark.
    [[nodiscard]] float cover(Rect rect) const { return screen_.focus.cover(rect); }
    bool take(MenuKey key);
    // -1 for the first key, 1 for the second, or 0.
    int take_either(MenuKey less, MenuKey more);
    bool take_click(Rect rect);
    // From a click in `rect` until the button is let go.
    bool grip(Id id, Rect rect);
    [[nodiscard]] bool hovers(Rect rect) const {
        return (prompts.in_vr || !prompts.pad_in_hand) && rect.holds(pointer);
    }
    // The pointer has just moved or clicked there, and is not dragging anything.
    [[nodiscard]] bool points_at(Rect rect) const {
        return (deed.moved || deed.clicked) && screen_.focus.held == Id::none && rect.holds(pointer);
    }
    // A value that follows `goal` smoothly.
    float ease(Id id, float goal);

    // Adds it to the footer, where a click presses the key. Not so accept and clear, which act on the focus:
    // the pointer would have moved that on its way down.
    void prompt(MenuKey key, std::string_view words);
    // Prompts for it, and is true when it is pressed or clicked.
    bool offer(MenuKey key, std::string_view words);
    Rect footer;

    void sound(MenuSound which) { requests_.sounds.push_back(which); }
    template <class What>
    void wish(const What& what, MenuSound which = MenuSound::accept) {
        requests_.wish.emplace(what);
        sound(which);
    }
    void open(std::unique_ptr<Screen> screen);
    void close(MenuSound which = MenuSound::back);

    // Gives the focus any direction that no control took.
    void finish();

private:
    void add_to_footer(MenuKey key, std::string_view words, bool clickable);

    Screen& screen_;
    Requests& requests_;
};

// Whatever is painted while it lives has that opacity.
class Fading {
public:
    Fading(const Form& form, float opacity)
        : form_(form),
          opacity_(opacity),
          ground_(form.ground.list.quads.size()),
          ink_(form.ink.list.quads.size()) {}
    ~Fading() {
        fade(form_.ground.list, ground_, opacity_);
        fade(form_.ink.list, ink_, opacity_);
    }
    Fading(const Fading&) = delete;
    Fading& operator=(const Fading&) = delete;

private:
    const Form& form_;
    float opacity_;
    std::size_t ground_, ink_;
};

}  // namespace swathe::ui::menus
