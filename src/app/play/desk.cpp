#include "app/play/desk.hpp"

#include "app/play/showpiece.hpp"
#include "ui/menus/menus.hpp"

namespace swathe::app {

double Desk::await_frame(bool in_play) {
    // Neither a menu nor a hidden window, which may not wait for the display, should keep a core busy.
    constexpr int cap_in_menus = 60, cap_in_play = 500;
    const int most = in_play ? cap_in_play : cap_in_menus;
    pacer_.wait(preferences_.display.frame_cap > 0 ? std::min(preferences_.display.frame_cap, most) : most);
    const Clock::time_point now = Clock::now();
    return std::chrono::duration<double>(now - std::exchange(last_frame_, now)).count();
}

platform::Requests Desk::poll(bool playing, float seconds) {
    monitor_.window().capture_mouse(playing);
    return input_.poll(playing, seconds);
}

void Desk::draw(const Subject& subject) {
    const auto& [run, showpiece, lag, own_eyes, menus] = subject;
    const view::Lens lens = showpiece != nullptr
                                ? showpiece->lens(lag)
                                : run.lens(lag, own_eyes ? std::optional(input_.look()) : std::nullopt);
    input_.set_zoom(lens.zoom);
    if (const auto angle = input_.blade_angle()) run.hud().set_cut_angle(*angle);
    render::Scene scene = showpiece != nullptr ? showpiece->scene(lag, run.lens(lag)) : run.scene(lag, lens);
    scene.menus = &menus.draw_list();
    scene.veil = menus.veil();
    monitor_.frames().annotate(scene, lens.eye.position);
    const render::Canvas canvas{.size = monitor_.window().size()};
    const view::View view = view::centred_view(lens.eye, lens.field_of_view, canvas.aspect());
    subject.run.times().time(Lap::drawing, [&] { monitor_.draw(scene, {&view, 1}, {&canvas, 1}); });
    monitor_.window().show_frame();
}

void Desk::draw_sign(const view::DrawList& sign) {
    monitor_.signboard().draw(sign, {.size = monitor_.window().size()});
    monitor_.window().show_frame();
}

}  // namespace swathe::app
