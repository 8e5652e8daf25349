#include "core/output_file.hpp"

#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include "core/error.hpp"

namespace swathe {

OutputFile::OutputFile(std::string path) : path_(std::move(path)), target_(path_) {
    std::error_code missing;
    const std::filesystem::file_status status = std::filesystem::status(path_, missing);
    const bool replaces = std::filesystem::is_regular_file(status);
    if (replaces) target_ = std::filesystem::canonical(path_);
    if (replaces || !std::filesystem::exists(status)) {
        static int files_opened = 0;
        partial_ = target_ + "." + std::to_string(getpid()) + "-" + std::to_string(++files_opened) + ".part";
    }
    stream_ = std::fopen(partial_.empty() ? path_.c_str() : partial_.c_str(), "wb");
    if (stream_ == nullptr) fail();
}

OutputFile::~OutputFile() {
    if (stream_ != nullptr) std::fclose(stream_);
    if (!partial_.empty()) std::remove(partial_.c_str());
}

void OutputFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) fail();
}

void OutputFile::commit() {
    if (std::fflush(stream_) != 0) fail();
    if (partial_.empty()) return;
    if (fsync(fileno(stream_)) != 0 || std::rename(partial_.c_str(), target_.c_str()) != 0) fail();
    partial_.clear();
}

void OutputFile::fail() const {
    const int cause = errno;
    throw InputError(path_, "cannot be written (" + std::generic_category().message(cause) + ")",
                     cause == ENOSPC ? "free some space or choose another disk"
                                     : "name a file in a folder that exists and that you may write to");
}

void write_file(const std::string& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace swathe
