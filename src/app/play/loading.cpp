#include "app/play/loading.hpp"

#include <filesystem>
#include <future>

#include "app/progress.hpp"
#include "ui/screens.hpp"

namespace swathe::app {

// It is called in the middle of a frame, and so it draws first and leaves one to be drawn.
std::shared_ptr<const level::Stage> load_in_sight(const LevelChoice& choice, crowd::Workers& workers,
                                                  Seat& seat) {
    constexpr std::chrono::milliseconds unnoticed{100};
    Progress progress(choice.name);
    auto stage = std::async(std::launch::async, [&] { return load_stage(choice, workers, progress); });
    view::DrawList list;
    bool closed = false, gave_up = false;
    for (auto wait = unnoticed; stage.wait_for(wait) != std::future_status::ready; wait = seat.patience()) {
        list.start_again();
        ui::paint_loading_screen(list, std::filesystem::path(choice.name).filename().string(),
                                 progress.step(), progress.share(), seat.prompts().back);
        seat.draw_sign(list);
        const platform::Requests requests = seat.poll(false, static_cast<float>(seat.await_frame(false)));
        closed |= requests.close;
        gave_up |= closed || requests.menu.asks_to_stop();
        if (gave_up) progress.cancel();
    }
    if (gave_up) throw GaveUpLoading{closed};
    return stage.get();
}

}  // namespace swathe::app
