#include "core/output_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <optional>
#include <system_error>
#include <utility>

#include "core/error.hpp"
#include "core/whole_number.hpp"
#include "core/words.hpp"

namespace swathe {

namespace {

// The unfinished files, where a signal handler can find them.
std::array<std::atomic<const char*>, 16> unfinished{};

void replace_unfinished(const char* old_path, const char* new_path) {
    for (std::atomic<const char*>& slot : unfinished) {
        if (const char* expected = old_path; slot.compare_exchange_strong(expected, new_path)) return;
    }
}

void remove_unfinished_and_die(int signal) {
    for (const std::atomic<const char*>& slot : unfinished) {
        if (const char* path = slot) unlink(path);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

// Standard output or error, if that is where the path leads. Replacing their file would lose what it holds.
std::optional<int> standard_stream_at(const std::string& path) {
    struct stat named{};
    for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
        struct stat open{};
        if (stat(path.c_str(), &named) == 0 && fstat(descriptor, &open) == 0 && named.st_dev == open.st_dev &&
            named.st_ino == open.st_ino)
            return descriptor;
    }
    return std::nullopt;
}

// Those of that file that a program left when it was killed outright.
void remove_abandoned_parts(const std::string& path) {
    std::error_code failure;
    const std::filesystem::path target = std::filesystem::absolute(path, failure);
    const std::string prefix = target.filename().string() + ".";
    for (std::filesystem::directory_iterator entry(target.parent_path(), failure), end;
         !failure && entry != end; entry.increment(failure)) {
        const std::string name = entry->path().filename();
        if (!name.starts_with(prefix)) continue;
        std::string_view rest = std::string_view(name).substr(prefix.size());
        const std::optional<pid_t> writer = parse_whole<pid_t>(take_until(rest, "-"));
        const bool is_a_part = writer && parse_whole<int>(take_until(rest, ".")) && rest == "part";
        if (is_a_part && kill(*writer, 0) != 0 && errno == ESRCH) unlink(entry->path().c_str());
    }
}

}  // namespace

void remove_unfinished_files_when_interrupted() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        if (std::signal(signal, remove_unfinished_and_die) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

OutputFile::OutputFile(std::string path) : path_(std::move(path)), target_(path_) {
    if (const std::optional<int> descriptor = standard_stream_at(path_)) {
        stream_ = fdopen(dup(*descriptor), "w");
        if (stream_ == nullptr) fail();
        return;
    }
    std::error_code missing;
    const std::filesystem::file_status status = std::filesystem::status(path_, missing);
    const bool replaces = std::filesystem::is_regular_file(status);
    if (replaces) target_ = std::filesystem::canonical(path_);
    if (replaces || !std::filesystem::exists(status)) {
        remove_abandoned_parts(target_);
        static int files_opened = 0;
        partial_ = target_ + "." + std::to_string(getpid()) + "-" + std::to_string(++files_opened) + ".part";
    }
    stream_ = std::fopen(partial_.empty() ? path_.c_str() : partial_.c_str(), "wb");
    if (stream_ == nullptr) fail();
    if (!partial_.empty()) replace_unfinished(nullptr, partial_.c_str());
    if (replaces)
        fchmod(fileno(stream_), static_cast<mode_t>(status.permissions() & std::filesystem::perms::all));
}

OutputFile::~OutputFile() {
    replace_unfinished(partial_.c_str(), nullptr);
    if (stream_ != nullptr) std::fclose(stream_);
    if (!partial_.empty()) std::remove(partial_.c_str());
}

void OutputFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) fail();
}

void OutputFile::close() {
    if (stream_ == nullptr) return;
    if (std::fflush(stream_) != 0 || (!partial_.empty() && fsync(fileno(stream_)) != 0)) fail();
    std::fclose(std::exchange(stream_, nullptr));
}

void OutputFile::commit() {
    close();
    if (partial_.empty()) return;
    if (std::rename(partial_.c_str(), target_.c_str()) != 0) fail();
    replace_unfinished(partial_.c_str(), nullptr);
    partial_.clear();
}

void OutputFile::fail() const {
    const int cause = errno;
    throw InputError(path_, "cannot be written (" + std::generic_category().message(cause) + ")",
                     cause == ENOSPC || cause == EDQUOT
                         ? "free some space or choose another disk"
                         : "name a file in a folder that exists and that you may write to");
}

void write_file(const std::string& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace swathe
