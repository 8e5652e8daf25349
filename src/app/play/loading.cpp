#include "app/play/loading.hpp"

#include <filesystem>
#include <future>

#include "app/progress.hpp"
#include "render/signboard.hpp"
#include "ui/font.hpp"
#include "ui/screens.hpp"

namespace swathe::app {

std::shared_ptr<const level::Stage> load_in_window(const LevelChoice& choice, crowd::Workers& workers,
                                                   platform::Window& window, platform::Input& input) {
    constexpr std::chrono::milliseconds frame{100};  // few, since with no GPU they slow the loading
    Progress progress(choice.name);
    auto stage = std::async(std::launch::async, [&] { return load_stage(choice, workers, progress); });
    std::optional<render::Signboard> signboard;
    view::DrawList list;
    bool closed = false, gave_up = false;
    while (stage.wait_for(frame) != std::future_status::ready) {
        const platform::Requests requests = input.poll(false, std::chrono::duration<float>(frame).count());
        closed |= requests.close;
        gave_up |= closed || requests.menu.asks_to_stop();
        if (gave_up) progress.cancel();
        if (!signboard) signboard.emplace(ui::hud_font().atlas());
        list.start_again();
        ui::paint_loading_screen(list, std::filesystem::path(choice.name).filename().string(),
                                 progress.step(), progress.share(), input.prompts().back);
        signboard->draw(list, {.size = window.size()});
        window.show_frame();
    }
    if (gave_up) throw GaveUpLoading{closed};
    return stage.get();
}

}  // namespace swathe::app
