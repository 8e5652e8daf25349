#include "game/replay/reader.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <utility>

#include "core/error.hpp"
#include "core/function_ref.hpp"
#include "core/time.hpp"
#include "game/replay/columns.hpp"
#include "game/replay/named_values.hpp"

namespace swathe::game {
namespace {

constexpr std::size_t largest_replay = std::size_t{256} << 20U;
constexpr std::uint64_t longest_replay = std::uint64_t{24} * 3600 * ticks_per_second;
constexpr std::string_view copy_it_again = "copy it again from where it came from, or record the run again";

// Until the end of the file, or until `take` returns false.
void read_in_pieces(const std::string& path, FunctionRef<bool(std::string_view)> take) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
    std::string piece(std::size_t{64} << 10U, '\0');
    while (file && std::ferror(file.get()) == 0) {
        const std::size_t length = std::fread(piece.data(), 1, piece.size(), file.get());
        if (std::ferror(file.get()) == 0 && (!take({piece.data(), length}) || std::feof(file.get()) != 0))
            return;
    }
    throw InputError(path, "cannot be read (" + std::generic_category().message(errno) + ")",
                     "check the name and the file's permissions");
}

class ReplayDecoder {
public:
    ReplayDecoder(const std::string& path, std::string_view file)
        : path_(path), size_(file.size()), chunks_(file.substr(std::min(replay_signature.size(), size_))) {
        if (file.empty()) throw InputError(path, "is empty", copy_it_again);
        if (replay_signature.starts_with(file.substr(0, replay_signature.size()))) return;
        if (file.substr(0, 8).find("SWR") != std::string_view::npos)
            throw InputError(path, "is a replay that has been changed as if it were text",
                             "copy it again, as binary");
        throw InputError(path, "is not a Swathe replay", "give a .swr file that --record or the game wrote");
    }

    // None if the file ends first.
    [[nodiscard]] std::optional<ReplayHead> head() {
        std::optional<ReplayHead> head;
        take_chunk([&head](const Chunk& chunk) {
            if (chunk.tag != "HEAD") throw Malformed("it does not begin with a head");
            head = decode_head(chunk.content);
        });
        if (head && head->format > replay_format) {
            throw InputError(
                path_,
                fmt::format("is in replay format {}, from Swathe {}, and this version reads up to {}",
                            head->format, in_quotes(head->program), replay_format),
                "update Swathe");
        }
        return head;
    }

    [[noreturn]] void fail_for_want_of_a_head() const {
        throw InputError(fmt::format("{}: byte {}", path_, size_),
                         "the replay is cut short before its first tick", copy_it_again);
    }

    void read_body(Replay& replay) {
        ReplayDecoder(*this).check_length();
        bool done = false;
        bool tuned = false;
        const auto take = [&](const Chunk& chunk) {
            if (chunk.tag == "TICK") read_ticks(ByteReader(chunk.content), replay);
            if (chunk.tag == "TUNE") {
                if (std::exchange(tuned, true)) throw Malformed("it has a second tuning");
                decode_tuning(inflated(chunk.content), replay.head);
            }
            done = chunk.tag == "DONE";
        };
        while (!done && take_chunk(take)) {
        }
        replay.truncated = !done;
    }

private:
    // Returns false if the file ends first.
    bool take_chunk(FunctionRef<void(const Chunk&)> take) {
        const std::size_t place = size_ - chunks_.left();
        try {
            const std::optional<Chunk> chunk = chunks_.chunk();
            if (chunk) take(*chunk);
            return chunk.has_value();
        } catch (const Malformed& fault) {
            throw InputError(fmt::format("{}: byte {}", path_, place),
                             fmt::format("the replay is damaged: {}", fault.what()), copy_it_again);
        }
    }

    // Before any tick is decoded, since one takes far more memory than it does disk.
    void check_length() {
        std::uint64_t ticks = 0;
        bool done = false;
        const auto count = [&](const Chunk& chunk) {
            if (chunk.tag == "TICK")
                ticks += std::min<std::uint64_t>(ByteReader(chunk.content).number(), chunk.content.size());
            done = chunk.tag == "DONE";
        };
        while (!done && take_chunk(count)) {
            if (ticks > longest_replay)
                throw InputError(path_, "lasts more than 24 hours", "record a shorter run");
        }
    }

    void read_ticks(ByteReader content, Replay& replay) {
        const std::uint64_t count = content.number();
        const std::string_view commands = content.text();
        ByteReader command_rows(commands);
        ByteReader track_rows(content.text());
        if (count == 0 || count > commands.size())
            throw Malformed(fmt::format("a chunk claims {} ticks, which it does not hold", count));
        for (std::uint64_t tick = 0; tick < count; ++tick) {
            static_cast<void>(commands_.read(command_rows));  // so that playing them cannot fail
            replay.track.add(footprint_from(track_.read(track_rows)));
        }
        replay.commands += commands.substr(0, commands.size() - command_rows.left());
        replay.checks.push_back({replay.ticks(), content.number()});
    }

    const std::string& path_;
    std::size_t size_;
    ByteReader chunks_;
    RowCoder commands_ = command_coder(), track_ = track_coder();
};

}  // namespace

Replay decode_replay(const std::string& path, std::string file) {
    ReplayDecoder decoder(path, file);
    std::optional<ReplayHead> head = decoder.head();
    if (!head) decoder.fail_for_want_of_a_head();
    Replay replay{.path = path, .head = std::move(*head)};
    decoder.read_body(replay);
    replay.file = std::move(file);
    return replay;
}

std::shared_ptr<const Replay> read_replay(const std::string& path) {
    const auto check_size = [&path](std::uintmax_t size) {
        if (size > largest_replay)
            throw InputError(path, "is larger than 256 MiB", "check that it is the right file");
    };
    std::error_code a_pipe;
    if (const std::uintmax_t size = std::filesystem::file_size(path, a_pipe); !a_pipe) check_size(size);
    std::string file;
    read_in_pieces(path, [&](std::string_view piece) {
        check_size((file += piece).size());
        return file.starts_with(replay_signature);
    });
    return std::make_shared<const Replay>(decode_replay(path, std::move(file)));
}

ReplayHead read_replay_head(const std::string& path) {
    std::string file;
    std::optional<ReplayHead> head;
    read_in_pieces(path, [&](std::string_view piece) {
        head = ReplayDecoder(path, file += piece).head();
        return !head;
    });
    if (!head) ReplayDecoder(path, file).fail_for_want_of_a_head();
    return std::move(*head);
}

bool ends_as_a_whole_replay(const std::string& path) {
    std::string ending;
    put_chunk(ending, "DONE", {});
    std::string found(ending.size(), '\0');
    std::ifstream(path, std::ios::binary)
        .seekg(-std::ssize(found), std::ios::end)
        .read(found.data(), std::ssize(found));
    return found == ending;
}

std::uint64_t hash_of_file(const std::string& path) {
    std::uint64_t size = 0;
    std::uint32_t sum = 0;
    read_in_pieces(path, [&](std::string_view piece) {
        size += piece.size();
        sum = checksum(piece, sum);
        return true;
    });
    return size << 32U | sum;
}

}  // namespace swathe::game
