#include "vr/monado.hpp"

#include <arpa/inet.h>
#include <doctest/doctest.h>
#include <netinet/tcp.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <fstream>
#include <sstream>
#include <thread>

#include "formats/png_writer.hpp"

namespace swathe::test {
namespace {

using namespace std::chrono_literals;

// Byte offsets in Monado 25's r_remote_data, and then within one of its hands.
constexpr std::size_t head_at = 104, left_at = 136, right_at = 256;
constexpr std::size_t trigger_at = 72, squeeze_at = 76, stick_at = 84, active_at = 105, a_at = 108,
                      b_at = 110;
constexpr std::string_view packet_version{"mndrmt3\0", 8};
constexpr std::uint16_t remote_port = 4242;

// Without setpriv it would take a real-time priority, and starve the game.
constexpr const char* service_command =
    "cd \"$1\" && DISPLAY=:71 XRT_NO_STDIN=1 XRT_COMPOSITOR_FORCE_XCB=1 P_OVERRIDE_ACTIVE_CONFIG=remote "
    "XRT_COMPOSITOR_SCALE_PERCENTAGE=50 exec setpriv --bounding-set -sys_nice monado-service >monado.log "
    "2>&1";

std::array<float, 7> as_floats(const Transform& pose) {
    const auto& [at, turn] = pose;
    return {turn.x, turn.y, turn.z, turn.w, at.x, at.y, at.z};
}

int connect_to_the_driver() {
    const int link = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const sockaddr_in address{
        .sin_family = AF_INET, .sin_port = htons(remote_port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (connect(link, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
        close(link);
        return -1;
    }
    const timeval patience{.tv_sec = 20};
    setsockopt(link, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    const int on = 1;
    setsockopt(link, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    return link;
}

// Xvfb keeps its screen in the format of xwd, whose header is of big-endian words.
Image read_screen() {
    const std::string file = bytes_of_file("/run/Xvfb_screen0");
    const auto word = [&file](std::size_t index) {
        std::uint32_t value = 0;
        std::memcpy(&value, &file.at(4 * index), sizeof value);
        return ntohl(value);
    };
    constexpr std::size_t bytes_a_colour = 12;
    Image screen(static_cast<int>(word(4)), static_cast<int>(word(5)));
    std::memcpy(static_cast<void*>(screen.pixels.data()), &file.at(word(0) + bytes_a_colour * word(19)),
                4 * screen.pixels.size());
    for (glm::u8vec4& pixel : screen.pixels) pixel = {pixel.b, pixel.g, pixel.r, 255};
    return screen;
}

}  // namespace

Monado::Monado() {
    REQUIRE_MESSAGE(std::getenv("SWATHE_VR_PICTURES") != nullptr, "start these tests with ./run test-vr");
    std::filesystem::remove("/run/monado_comp_ipc");
    std::filesystem::remove("/run/monado.pid");
    const std::string folder = path("");
    service_.id = fork();
    if (service_.id == 0)
        _exit(execlp("bash", "bash", "-c", service_command, "monado", folder.c_str(), nullptr));
    await([this] { return (socket_ = connect_to_the_driver()) >= 0; });
    // It sends how things began, and then how they are.
    for (int packet = 0; packet < 2; ++packet)
        REQUIRE(recv(socket_, packet_.data(), packet_.size(), MSG_WAITALL) == std::ssize(packet_));
    packet_version.copy(packet_.data(), packet_version.size());
    send();
    await([] { return std::filesystem::exists("/run/monado_comp_ipc"); });
}

Monado::~Monado() {
    if (game_.valid() && game_.wait_for(0s) != std::future_status::ready && game_process() > 0)
        kill(game_process(), SIGKILL);
    close(socket_);
}

Monado::Child::~Child() {
    if (id > 0 && kill(id, SIGKILL) == 0) waitpid(id, nullptr, 0);
}

void Monado::start_game(const std::string& options) {
    put("trace.jsonl", "");
    put("game.pid", "");
    game_ = std::async(std::launch::async, [this, options] {
        return shell(R"(
            mkfifo trace.pipe
            cat trace.pipe >trace.jsonl &
            export XR_ENABLE_API_LAYERS=XR_APILAYER_LUNARG_core_validation
            export XR_CORE_VALIDATION_EXPORT_TYPE=text XR_CORE_VALIDATION_FILE_NAME=$PWD/validation.txt
            DISPLAY=:72 "$SWATHE" --vr --size 320x180 --seed 1 --trace trace.pipe )" +
                     options + R"( &
            echo $! >game.pid
            wait $!)");
    });
}

pid_t Monado::game_process() const {
    return static_cast<pid_t>(std::strtol(read("game.pid").c_str(), nullptr, 10));
}

void Monado::send() {
    const auto set = [this](std::size_t at, const auto& value) {
        std::memcpy(&packet_.at(at), &value, sizeof value);
    };
    set(head_at, as_floats(head));
    for (const auto& [at, hand] : {std::pair{left_at, left}, {right_at, right}}) {
        set(at, as_floats(hand.pose));
        set(at + trigger_at, hand.trigger);
        set(at + squeeze_at, hand.squeeze);
        set(at + stick_at, hand.stick);
        set(at + active_at, hand.tracked);
        set(at + a_at, hand.a);
        set(at + b_at, hand.b);
    }
    REQUIRE(::send(socket_, packet_.data(), packet_.size(), MSG_NOSIGNAL) == std::ssize(packet_));
}

void Monado::move(float seconds, const std::function<void(float)>& pose) {
    const auto start = std::chrono::steady_clock::now();
    for (float share = 0.0f; share < 1.0f; std::this_thread::sleep_for(5ms)) {
        share = std::min(
            std::chrono::duration<float>(std::chrono::steady_clock::now() - start).count() / seconds, 1.0f);
        pose(share);
        send();
    }
}

void Monado::await(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) FAIL("it did not happen within a minute");
        std::this_thread::sleep_for(50ms);
    }
}

void Monado::hold(std::size_t more_ticks) {
    send();
    const std::size_t wanted = ticks().size() + more_ticks;
    await([&] {
        if (game_.wait_for(0s) == std::future_status::ready) FAIL("the game ended: ", game_.get().err);
        return ticks().size() >= wanted;
    });
}

const std::vector<nlohmann::json>& Monado::ticks() {
    std::ifstream file(path("trace.jsonl"));
    file.seekg(static_cast<std::streamoff>(traced_bytes_));
    for (std::string line; std::getline(file, line) && !file.eof(); traced_bytes_ += line.size() + 1)
        ticks_.push_back(nlohmann::json::parse(line));
    return ticks_;
}

std::array<Image, 2> Monado::look(const std::string& name) {
    const Image screen = read_screen();
    std::ofstream(std::string(std::getenv("SWATHE_VR_PICTURES")) + "/" + name + ".png", std::ios::binary)
        << formats::encode_png(screen);
    const int width = screen.width / 2;
    std::array eyes{Image(width, screen.height), Image(width, screen.height)};
    for (int y = 0; y < screen.height; ++y) {
        for (int x = 0; x < 2 * width; ++x) eyes.at(x / width).at(x % width, y) = screen.at(x, y);
    }
    return eyes;
}

Outcome Monado::end_with(pid_t victim, int signal) {
    REQUIRE(victim > 0);
    kill(victim, signal);
    await([this] { return game_.wait_for(0s) == std::future_status::ready; });
    Outcome outcome = game_.get();
    std::istringstream report(read("validation.txt"));
    CHECK(report.str().find("Core Validation Layer is initialized") != std::string::npos);
    for (std::string line; std::getline(report, line);) {
        const bool only_hello_or_goodbye =
            line.find("[VALID_DEBUG | VUID-CoreValidation-") != std::string::npos;
        CHECK_MESSAGE(only_hello_or_goodbye, line);
    }
    return outcome;
}

Outcome Monado::close_game() {
    Outcome outcome = end_with(game_process(), SIGTERM);
    CHECK_MESSAGE(outcome.err.find("XR_ERROR") == std::string::npos, outcome.err);  // Monado's own checks
    return outcome;
}

Outcome Monado::stop_runtime() {
    return end_with(service_.id, SIGKILL);
}

}  // namespace swathe::test
