// What the player has stored must outlive a kill at any moment of a save, and a disk that is full.

#include <doctest/doctest.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <map>
#include <set>

#include "app/play/library.hpp"
#include "app/run.hpp"
#include "platform/files/settings_file.hpp"
#include "support/scratch.hpp"

using namespace swathe;

namespace {

using StoredFiles = std::map<std::string, std::string>;

std::string replay_of_ticks(int ticks) {
    const app::Plan plan({.horde = 0, .arena_size = 8});
    crowd::Workers alone(1);
    app::Run run(plan, alone);
    for (int tick = 0; tick < ticks; ++tick) run.tick();
    return run.replay_bytes(plan.occasion);
}

// A player with settings, a score and two replays, all four of which their next run replaces.
struct Saver : test::Scratch {
    std::string first_replay = replay_of_ticks(30), second_replay = replay_of_ticks(90);
    StoredFiles before, after;

    Saver() {
        static_cast<void>(save(100, first_replay));
        before = stored();
        static_cast<void>(save_again());
        after = stored();
        REQUIRE(before.size() == 4);
        REQUIRE(after.size() == 4);
        for (const auto& [name, bytes] : before) REQUIRE(after.at(name) != bytes);
        restore();
    }

    [[nodiscard]] platform::Messages save(int score, const std::string& replay) const {
        platform::Messages messages;
        app::Library library({.data = path("")}, messages);
        library.keep_last_run(replay);
        library.rank({.contest = {.level = "arena"}, .result = {.score = score}, .date = "2026-12-31"},
                     replay);
        const view::Preferences old = platform::load_settings(path("settings.toml"), messages);
        view::Preferences changed = old;
        changed.comfort.field_of_view += 5.0f;
        platform::save_settings(path("settings.toml"), old, changed, messages);
        return messages;
    }
    [[nodiscard]] platform::Messages save_again() const { return save(200, second_replay); }

    [[nodiscard]] StoredFiles stored() const {
        StoredFiles files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(path(""))) {
            const std::string name = entry.path().lexically_relative(path(""));
            if (entry.is_regular_file()) files[name] = read(name);
        }
        return files;
    }
    void restore() const {
        for (const auto& [name, bytes] : before) static_cast<void>(write(name, bytes));
    }

    // Another process saves, and is killed as it enters that one of its system calls. False if it had fewer.
    [[nodiscard]] bool killed_at(int call) const {
        const pid_t child = fork();
        if (child == 0) {
            if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0 || raise(SIGSTOP) != 0) _exit(2);
            _exit(save_again().empty() ? 0 : 1);
        }
        int status = 0;
        waitpid(child, &status, 0);
        // It stops on its way into each call, and again on its way out.
        for (int stop = 0; stop <= 2 * call && WIFSTOPPED(status); ++stop) {
            ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
            waitpid(child, &status, 0);
        }
        if (!WIFSTOPPED(status)) {
            REQUIRE(status == 0);
            return false;
        }
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
        return true;
    }

    // Another process saves while the kernel answers that call with "no space". Returns how often it said so.
    [[nodiscard]] int complaints_when_full(std::uint32_t call) const {
        const pid_t child = fork();
        if (child == 0) {
            std::array<sock_filter, 4> rules{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                              BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1),
                                              BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSPC),
                                              BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
            const sock_fprog filter{rules.size(), rules.data()};
            if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
                prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0)
                _exit(99);
            _exit(static_cast<int>(std::ranges::count_if(save_again(), [](const std::string& message) {
                return message.find("free some space") != std::string::npos;
            })));
        }
        int status = 0;
        waitpid(child, &status, 0);
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }
};

}  // namespace

TEST_CASE_FIXTURE(
    Saver,
    "killed at any system call of a save, the game leaves each file whole, as it was or as it would be") {
    std::set<int> counts_replaced;
    bool left_a_part = false;
    for (int call = 0; killed_at(call); ++call) {
        CAPTURE(call);
        const StoredFiles now = stored();
        int replaced = 0;
        for (const auto& [name, bytes] : before) {
            REQUIRE(now.contains(name));
            REQUIRE((now.at(name) == bytes || now.at(name) == after.at(name)));
            replaced += now.at(name) == bytes ? 0 : 1;
        }
        counts_replaced.insert(replaced);
        left_a_part |= now.size() > before.size();
        restore();
    }
    CHECK(counts_replaced == std::set{0, 1, 2, 3, 4});
    CHECK(left_a_part);
    CHECK_MESSAGE(stored() == after, "a save that ends tidies up after those that did not");
}

TEST_CASE_FIXTURE(
    Saver,
    "on a full disk each save says so, and leaves the stored files as they were and nothing beside them") {
    // Some file systems find out only when they are told to flush.
    for (const std::uint32_t call : {SYS_write, SYS_fsync}) {
        CAPTURE(call);
        CHECK(complaints_when_full(call) == 4);
        CHECK(stored() == before);
    }
    CHECK(save_again().empty());
    CHECK(stored() == after);
}

TEST_CASE_FIXTURE(Saver, "a score and replays that there was no room for are saved once there is") {
    platform::Messages messages;
    app::Library library({.data = path("")}, messages);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit no_room{0, usual.rlim_max};
    const auto usual_handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &no_room);
    library.rank({.contest = {.level = "arena"}, .result = {.score = 200}, .date = "2026-12-31"},
                 second_replay);
    library.keep_last_run(second_replay);
    const bool saved_too_soon = library.save_what_failed();
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, usual_handler);

    CHECK_FALSE(saved_too_soon);
    CHECK(messages.size() == 3);
    CHECK(stored() == before);
    for (int again = 0; again < 2; ++again) CHECK(library.save_what_failed());
    after["settings.toml"] = before.at("settings.toml");
    CHECK(stored() == after);
}
