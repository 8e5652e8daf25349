#include "ui/menus/screens.hpp"
#include "ui/menus/widgets.hpp"

namespace swathe::ui::menus {
namespace {

class QuestionScreen final : public Screen {
public:
    QuestionScreen(std::string_view question, std::string_view detail, std::string_view yes,
                   std::function<void(Form&)> agreed)
        : question_(question), detail_(detail), yes_(yes), agreed_(std::move(agreed)) {}

    void compose(Form& form) override {
        Rect rect = form.stage.inset(0.5f * form.stage.width - 290.0f, 246.0f);
        panel(form.ground, rect, form.hues.danger, 0.95f);
        rect = rect.inset(32.0f, 28.0f);
        write(form.ink, rect.take_top(36.0f, 10.0f), question_, {26.0f, colours::white, Align::left, 0.06f});
        const Rect buttons = rect.take_bottom(46.0f);
        paragraph(form.ink, rect, detail_, prose(17.0f));
        const bool declined = button(form, buttons.column(0, 2, 12.0f), "CANCEL");
        if (button(form, buttons.column(1, 2, 12.0f), yes_)) {
            agreed_(form);
            form.close(MenuSound::accept);
        }

        if (form.offer(MenuKey::back, "Back") || declined) form.close();
        form.prompt(MenuKey::accept, "Select");
    }

private:
    std::string question_, detail_, yes_;
    std::function<void(Form&)> agreed_;
};

}  // namespace

std::unique_ptr<Screen> question_screen(std::string_view question, std::string_view detail,
                                        std::string_view yes, std::function<void(Form&)> agreed) {
    return std::make_unique<QuestionScreen>(question, detail, yes, std::move(agreed));
}

}  // namespace swathe::ui::menus
