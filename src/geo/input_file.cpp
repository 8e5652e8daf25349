#include "geo/input_file.hpp"

#include <bzlib.h>
#include <zlib.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <optional>

#include "core/error.hpp"
#include "core/words.hpp"

namespace swathe::geo {

class InputFile::Unpacker {
public:
    Unpacker() = default;
    Unpacker(const Unpacker&) = delete;
    Unpacker& operator=(const Unpacker&) = delete;
    virtual ~Unpacker() = default;

    // Fills `bytes` unless the file ends, and gives their count. Gives nothing if it is damaged.
    virtual std::optional<std::size_t> read(std::span<char> bytes) = 0;
    // Bytes of the file as it lies on the disk.
    [[nodiscard]] virtual std::int64_t taken() const = 0;
};

namespace {

constexpr std::uint64_t largest_input = std::uint64_t{4} << 30U;  // bytes, unpacked
constexpr std::size_t piece_size = std::size_t{256} << 10U;

// Reads a file that is not packed, too.
class Gunzip final : public InputFile::Unpacker {
public:
    explicit Gunzip(const std::string& path) : file_(gzopen(path.c_str(), "rb"), gzclose) {}

    std::optional<std::size_t> read(std::span<char> bytes) override {
        const int count = gzread(file_.get(), bytes.data(), static_cast<unsigned>(bytes.size()));
        int error = Z_OK;
        gzerror(file_.get(), &error);
        if (count < 0 || error != Z_OK) return std::nullopt;
        return count;
    }
    [[nodiscard]] std::int64_t taken() const override { return gzoffset(file_.get()); }

private:
    std::unique_ptr<gzFile_s, decltype(&gzclose)> file_;
};

// Parallel packers write many streams, one after another.
class Bunzip final : public InputFile::Unpacker {
public:
    explicit Bunzip(const std::string& path) : file_(path, std::ios::binary) {}
    ~Bunzip() override { BZ2_bzDecompressEnd(&stream_); }

    std::optional<std::size_t> read(std::span<char> bytes) override {
        stream_.next_out = bytes.data();
        stream_.avail_out = static_cast<unsigned>(bytes.size());
        while (stream_.avail_out > 0) {
            if (stream_.avail_in == 0) {
                file_.read(packed_.data(), static_cast<std::streamsize>(packed_.size()));
                stream_.next_in = packed_.data();
                stream_.avail_in = static_cast<unsigned>(file_.gcount());
                taken_ += file_.gcount();
            }
            const bool starved = stream_.avail_in == 0;
            if (stream_.state == nullptr && starved) break;
            if (stream_.state == nullptr) BZ2_bzDecompressInit(&stream_, 0, 0);
            const int result = BZ2_bzDecompress(&stream_);
            if (result == BZ_STREAM_END) {
                BZ2_bzDecompressEnd(&stream_);
            } else if (result != BZ_OK || (starved && stream_.avail_out > 0)) {
                return std::nullopt;
            }
        }
        return bytes.size() - stream_.avail_out;
    }
    [[nodiscard]] std::int64_t taken() const override { return taken_; }

private:
    std::ifstream file_;
    std::string packed_ = std::string(piece_size, '\0');
    bz_stream stream_{};
    std::int64_t taken_ = 0;
};

}  // namespace

InputFile::InputFile(std::string path, std::string_view if_too_large, Watcher watcher)
    : path_(std::move(path)), if_too_large_(if_too_large), watcher_(std::move(watcher)) {
    if (first_bytes_of(path_).starts_with("BZh")) {
        unpacker_ = std::make_unique<Bunzip>(path_);
    } else {
        unpacker_ = std::make_unique<Gunzip>(path_);
    }
    std::error_code unknown;
    size_on_disk_ = std::filesystem::file_size(path_, unknown);
    if (!unknown && size_on_disk_ > largest_input)
        throw InputError(path_, "is larger than 4 GiB", if_too_large_);
    read_ahead();
    if (ahead_.empty()) throw InputError(path_, "is empty", "download it again");
}

InputFile::~InputFile() = default;

std::string_view InputFile::next() {
    watcher_(static_cast<float>(unpacker_->taken()) / static_cast<float>(size_on_disk_));
    given_.swap(ahead_);
    read_ahead();
    return given_;
}

void InputFile::read_ahead() {
    ahead_.resize(piece_size);
    const std::optional<std::size_t> count = unpacker_->read(ahead_);
    if (!count)
        throw InputError(path_, "is cut short or damaged, and cannot be unpacked", "download it again");
    ahead_.resize(*count);
    total_ += *count;
    if (total_ > largest_input) throw InputError(path_, "unpacks to more than 4 GiB", if_too_large_);
    // Real files shrink to about a tenth. A tiny one would otherwise keep us busy all the way to the limit.
    constexpr std::uint64_t always_allowed = std::uint64_t{256} << 20U;
    if (total_ > always_allowed && total_ / 200 > size_on_disk_)
        throw InputError(path_, "unpacks to more than 256 MiB, and over 200 times its own size",
                         if_too_large_);
}

std::string first_bytes_of(const std::string& path) {
    std::error_code unknown;
    const std::filesystem::file_status status = std::filesystem::status(path, unknown);
    if (is_directory(status)) throw InputError(path, "is a folder", "name a file inside it");
    if (exists(status) && !is_regular_file(status))
        throw InputError(path, "is not an ordinary file", "save its contents to a file, and name that");
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw InputError(path, "cannot be read (" + std::generic_category().message(errno) + ")",
                         "check the path");
    }
    std::string bytes(1024, '\0');
    file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    bytes.resize(file.gcount());
    if (bytes.empty()) throw InputError(path, "is empty", "download it again");
    return bytes;
}

bool is_web_page(std::string_view start) {
    const std::string text = lower_case(start.substr(0, 512));
    return text.find("<html") != std::string::npos || text.find("<!doctype html") != std::string::npos;
}

}  // namespace swathe::geo
