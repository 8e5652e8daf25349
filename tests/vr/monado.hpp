#pragma once

#include <sys/types.h>

#include <array>
#include <functional>
#include <future>

#include "app/program.hpp"
#include "core/transform.hpp"

namespace swathe::test {

struct RemoteHand {
    Transform pose;
    bool tracked = true;
    float trigger = 0.0f, squeeze = 0.0f;
    glm::vec2 stick{0.0f};
    bool a = false, b = false;
};

// Monado with its remote driver, and the game playing on it under the core validation layer. It needs the
// root, screens and private network that tools/test-vr sets up.
class Monado : public Program {
public:
    Monado();
    ~Monado();
    Monado(const Monado&) = delete;
    Monado& operator=(const Monado&) = delete;

    void start_game(const std::string& options);
    // Tells the runtime of the head and hands as they now are.
    void send();
    // Calls `pose` with a share from 0 to 1, and sends, over that many real seconds.
    void move(float seconds, const std::function<void(float)>& pose);
    // Sends, and waits for the game to have played that many more ticks.
    void hold(std::size_t more_ticks);
    // Fails the test if it takes over a minute.
    static void await(const std::function<bool()>& condition);
    // Those that the game has traced so far.
    const std::vector<nlohmann::json>& ticks();
    // What the compositor shows each eye. It is also kept as a picture of that name.
    [[nodiscard]] static std::array<Image, 2> look(const std::string& name);

    // Both also check that the validation layer was there, and said nothing.
    Outcome close_game();
    Outcome stop_runtime();

    Transform head{{0.0f, 1.6f, 0.0f}};
    RemoteHand left{{{-0.22f, 1.3f, -0.38f}}}, right{{{0.25f, 1.15f, -0.35f}, look_rotation(0.0f, 85.0f)}};

private:
    struct Child {
        pid_t id = 0;
        ~Child();
    };

    [[nodiscard]] pid_t game_process() const;
    Outcome end_with(pid_t victim, int signal);

    Child service_;
    int socket_ = -1;
    std::array<char, 376> packet_{};
    std::future<Outcome> game_;
    std::vector<nlohmann::json> ticks_;
    std::size_t traced_bytes_ = 0;
};

}  // namespace swathe::test
