// Changes to a replay's file would nearly all stop at a checksum. So unless the input starts as a file does,
// it is the bare contents of chunks, each after a "~~" and its tag, and they are packed here.

#include "fuzz/commands.hpp"
#include "game/replay/columns.hpp"
#include "game/replay/playback.hpp"

namespace swathe::fuzz {
namespace {

constexpr std::string_view chunk_mark = "~~";

std::string unpacked(std::string_view file) {
    std::string bare;
    game::ByteReader reader(file.substr(game::replay_signature.size()));
    int tick_chunks = 0;
    while (const std::optional<game::Chunk> chunk = reader.chunk()) {
        if (chunk->tag == "TICK" && ++tick_chunks > 2) continue;
        bare.append(chunk_mark).append(chunk->tag);
        bare += chunk->tag == "TUNE" ? game::inflated(chunk->content) : std::string(chunk->content);
    }
    return bare;
}

std::string packed(std::string_view bare) {
    constexpr std::size_t tag_size = 4, header = chunk_mark.size() + tag_size;
    std::string file(game::replay_signature);
    while (bare.size() >= header) {
        const std::string_view tag = bare.substr(chunk_mark.size(), tag_size);
        const std::string_view content = bare.substr(0, bare.find(chunk_mark, header)).substr(header);
        game::put_chunk(file, tag, tag == "TUNE" ? game::deflated(content) : std::string(content));
        bare.remove_prefix(header + content.size());
    }
    return file;
}

}  // namespace

std::vector<std::string> seeds() {
    const std::string flat = bytes_of_file(SWATHE_SOURCE "/tests/fixtures/replay-1.swr");
    const std::string vr = unpacked(bytes_of_file(SWATHE_SOURCE "/tests/fixtures/replay-vr-1.swr"));
    return {flat, unpacked(flat), vr, vr.substr(0, vr.find("~~TUNE"))};
}

void exercise(std::string_view input) {
    const std::string file =
        as_file("run.swr", input.starts_with("\x89") ? std::string(input) : packed(input));
    const std::shared_ptr<const game::Replay> replay = game::read_replay(file);
    require(game::read_replay_head(file).result == replay->head.result, "the head reads the same alone");

    game::ByteReader rows(replay->commands);
    game::RowCoder coder = game::command_coder();
    for (std::int64_t tick = 0; tick < replay->ticks(); ++tick)
        require_playable(game::command_from(coder.read(rows)));
    if (replay->ticks() == 0) return;
    for (const double share : {-0.5, 0.0, 0.37, 1.0, 1.5}) {
        const game::Footprint print = replay->track.at(share * replay->track.seconds());
        require(std::isfinite(length_squared(print.position) + print.yaw + print.pitch),
                "a ghost is somewhere");
    }
}

}  // namespace swathe::fuzz
