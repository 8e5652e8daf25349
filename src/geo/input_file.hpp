#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "core/watcher.hpp"

namespace swathe::geo {

// A file that is read once, from its start. One packed by gzip or bzip2 is unpacked, whatever its name.
// Throws InputError if it is missing, a folder, empty, damaged or too large.
class InputFile {
public:
    // `if_too_large` is the fix to give.
    InputFile(std::string path, std::string_view if_too_large, Watcher watcher = unwatched);
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;
    ~InputFile();

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::uint64_t size_on_disk() const { return size_on_disk_; }
    // What `next` will give. At first it is long enough to tell a format by.
    [[nodiscard]] std::string_view peek() const { return ahead_; }
    // Empty at the end. It lasts until the next call.
    [[nodiscard]] std::string_view next();

    class Unpacker;

private:
    void read_ahead();

    std::string path_, if_too_large_;
    std::unique_ptr<Unpacker> unpacker_;
    std::string given_, ahead_;
    Watcher watcher_;
    std::uint64_t size_on_disk_ = 0, total_ = 0;
};

// The first bytes as they lie on the disk. Throws InputError if the file is missing, a folder or empty.
[[nodiscard]] std::string first_bytes_of(const std::string& path);

// Whether a file that starts so is an HTML page, as a server sends in place of a download.
[[nodiscard]] bool is_web_page(std::string_view start);

}  // namespace swathe::geo
