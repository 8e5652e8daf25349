#include "platform/mirror.hpp"

#include <SDL.h>
#include <epoxy/gl.h>

#include <atomic>
#include <chrono>
#include <glm/common.hpp>
#include <string>
#include <thread>
#include <utility>

#include "core/error.hpp"
#include "platform/gl_debug.hpp"
#include "view/software_renderer.hpp"

namespace swathe::platform {
namespace {

// With no GPU, each picture is taken out of the game's own cores.
double suitable_mirror_rate() {
    return view::names_a_software_renderer(reinterpret_cast<const char*>(glGetString(GL_RENDERER))) ? 10.0
                                                                                                    : 60.0;
}

// SDL quits only when its last window is closed, and the hidden one never is.
int quit_on_close(void*, SDL_Event* event) {
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE) {
        SDL_Event quit{.type = SDL_QUIT};
        SDL_PushEvent(&quit);
    }
    return 0;
}

void stretch(GLuint from, glm::ivec2 corner, glm::ivec2 size, GLuint to, glm::ivec2 new_size) {
    glBlitNamedFramebuffer(from, to, corner.x, corner.y, corner.x + size.x, corner.y + size.y, 0, 0,
                           new_size.x, new_size.y, GL_COLOR_BUFFER_BIT, GL_LINEAR);
}

}  // namespace

// One texture passes between the game's thread and the presenter's, and `holder_` says whose it is. While the
// presenter has it the game's pictures are skipped, so a window that is stuck costs nothing at all.
class Mirror::Relay {
public:
    Relay(Window& window, double rate, std::function<void()> swap);
    ~Relay();
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;

    void offer(GLuint framebuffer, glm::ivec2 size);

private:
    using Clock = std::chrono::steady_clock;
    enum class Holder : std::uint8_t { game, presenter, nobody };

    void resize(glm::ivec2 size);
    void present_until_closed();
    void give_back_window();

    Window& window_;
    std::function<void()> swap_;
    Clock::duration interval_;
    Clock::time_point due_;
    int swap_interval_ = SDL_GL_GetSwapInterval();
    SDL_Window* hidden_ = nullptr;  // where the game's context stays meanwhile
    SDL_GLContext presenters_context_ = nullptr;
    GLuint framebuffer_ = 0;  // the game's, on the texture

    std::atomic<Holder> holder_ = Holder::game;
    GLuint texture_ = 0;
    GLsync drawn_ = nullptr;
    glm::ivec2 size_{0}, window_size_{0};

    std::thread presenter_;
};

Mirror::Relay::Relay(Window& window, double rate, std::function<void()> swap)
    : window_(window),
      swap_(std::move(swap)),
      interval_(std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(1.0 / rate))) {
    // EGL lets only one thread have a surface, and under GLX the second would wait for the first's buffers.
    hidden_ = SDL_CreateWindow("", 0, 0, 16, 16, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
    SDL_GL_SetAttribute(SDL_GL_SHARE_WITH_CURRENT_CONTEXT, 1);
    if (hidden_ != nullptr) presenters_context_ = SDL_GL_CreateContext(window_.window_);
    SDL_GL_SetAttribute(SDL_GL_SHARE_WITH_CURRENT_CONTEXT, 0);
    if (presenters_context_ == nullptr || SDL_GL_MakeCurrent(hidden_, window_.context_) != 0) {
        const std::string cause = SDL_GetError();
        give_back_window();
        throw InputError("graphics", "the window cannot mirror the headset (" + cause + ")",
                         "update your GPU's driver");
    }
    SDL_AddEventWatch(quit_on_close, nullptr);
    glCreateFramebuffers(1, &framebuffer_);
    presenter_ = std::thread([this] { present_until_closed(); });
}

Mirror::Relay::~Relay() {
    holder_ = Holder::nobody;
    holder_.notify_one();
    presenter_.join();
    glDeleteSync(drawn_);
    glDeleteFramebuffers(1, &framebuffer_);
    glDeleteTextures(1, &texture_);
    SDL_DelEventWatch(quit_on_close, nullptr);
    give_back_window();
}

void Mirror::Relay::give_back_window() {
    SDL_GL_MakeCurrent(window_.window_, window_.context_);
    SDL_GL_SetSwapInterval(swap_interval_);
    if (presenters_context_ != nullptr) SDL_GL_DeleteContext(presenters_context_);
    if (hidden_ != nullptr) SDL_DestroyWindow(hidden_);
}

void Mirror::Relay::offer(GLuint framebuffer, glm::ivec2 size) {
    const Clock::time_point now = Clock::now();
    if (holder_ != Holder::game || now < due_) return;
    // Counting from when it was due keeps the rate, though the headset's frames do not divide into it.
    due_ = std::max(due_, now - interval_ / 2) + interval_;

    window_size_ = window_.size();
    const glm::vec2 room = glm::vec2(size) / glm::vec2(window_size_);
    const glm::ivec2 middle =
        glm::max(glm::ivec2(glm::vec2(window_size_) * std::min(room.x, room.y) + 0.5f), 1);
    resize(glm::min(middle, window_size_));
    stretch(framebuffer, (size - middle) / 2, middle, framebuffer_, size_);
    glDeleteSync(std::exchange(drawn_, glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0)));
    glFlush();  // or another context could wait on the fence for ever
    holder_ = Holder::presenter;
    holder_.notify_one();
}

void Mirror::Relay::resize(glm::ivec2 size) {
    if (std::exchange(size_, size) == size) return;
    glDeleteTextures(1, &texture_);
    glCreateTextures(GL_TEXTURE_2D, 1, &texture_);
    glTextureStorage2D(texture_, 1, GL_RGBA8, size.x, size.y);
    glNamedFramebufferTexture(framebuffer_, GL_COLOR_ATTACHMENT0, texture_, 0);
}

void Mirror::Relay::present_until_closed() {
    if (SDL_GL_MakeCurrent(window_.window_, presenters_context_) != 0) return;
    listen_to_gl_debug_output();
    SDL_GL_SetSwapInterval(0);  // some drivers hold a lock that all contexts share while they wait
    GLuint source = 0;          // contexts share textures, but not framebuffers
    glCreateFramebuffers(1, &source);
    for (holder_.wait(Holder::game); holder_ == Holder::presenter; holder_.wait(Holder::game)) {
        constexpr GLuint64 patience = 1'000'000'000;  // ns
        glClientWaitSync(drawn_, 0, patience);
        glNamedFramebufferTexture(source, GL_COLOR_ATTACHMENT0, texture_, 0);
        glViewport(0, 0, window_size_.x, window_size_.y);  // which is how Mesa learns of a new size
        stretch(source, {0, 0}, size_, 0, window_size_);
        glNamedFramebufferTexture(source, GL_COLOR_ATTACHMENT0, 0, 0);
        glFinish();  // with the texture, before the game draws on it again
        swap_();
        Holder expected = Holder::presenter;
        holder_.compare_exchange_strong(expected, Holder::game);
    }
    glDeleteFramebuffers(1, &source);
    SDL_GL_MakeCurrent(window_.window_, nullptr);
}

Mirror::Mirror(Window& window) : Mirror(window, suitable_mirror_rate(), [&window] { window.show_frame(); }) {}

Mirror::Mirror(Window& window, double rate, std::function<void()> swap)
    : relay_(std::make_unique<Relay>(window, rate, std::move(swap))) {}

Mirror::~Mirror() = default;

void Mirror::show(unsigned framebuffer, glm::ivec2 size) {
    relay_->offer(framebuffer, size);
}

}  // namespace swathe::platform
