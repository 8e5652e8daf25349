#include "game/replay/recording.hpp"

#include "core/reserve.hpp"
#include "core/time.hpp"
#include "game/game.hpp"
#include "game/replay/named_values.hpp"

namespace swathe::game {

std::uint64_t spot_check(const Game& game) {
    constexpr std::size_t samples = 256;
    Hasher hasher;
    hasher.add(game.player().position(), game.player().motion().velocity, game.player().health(),
               game.wave());
    hasher.add(static_cast<std::uint64_t>(game.kills()), static_cast<std::uint64_t>(game.score()),
               static_cast<std::uint64_t>(game.horde().size()));
    const crowd::Agents& agents = game.horde().crowd().agents();
    for (std::size_t row = 0; row < agents.count; row += agents.count / samples + 1) {
        if (agents.id[row] != crowd::no_agent) hasher.add(agents.position(row));
    }
    const std::span<const Civilian> civilians = game.civilians().all();
    for (std::size_t one = 0; one < civilians.size(); one += civilians.size() / samples + 1)
        hasher.add(civilians[one].position);
    return hasher.value();
}

Recording::Recording(const Game& game)
    : blocks_(game.level().blocks() ? game.level().blocks()->layout().size() : 0) {
    chunks_.reserve(std::size_t{4} << 20U);
    reserve_each(std::size_t{32} << 10U, open_commands_, open_track_, scratch_);
}

void Recording::add(const Command& command, const Game& game) {
    commands_.write(row_of(command), open_commands_);
    track_.write(row_of(game.footprint()), open_track_);
    if (++open_ticks_ < ticks_per_second) return;
    scratch_.clear();
    put_ticks(scratch_, game);
    put_chunk(chunks_, "TICK", scratch_);
    open_ticks_ = 0;
    open_commands_.clear();
    open_track_.clear();
}

void Recording::put_ticks(std::string& content, const Game& game) const {
    put_number(content, open_ticks_);
    put_text(content, open_commands_);
    put_text(content, open_track_);
    put_number(content, spot_check(game));
}

std::string Recording::file(ReplayHead head, const Game& game) const {
    head.blocks = blocks_;
    head.result = game.result();
    head.state_hash = game.state_hash();
    const std::string tuning = encode_tuning(head.setup.tuning);
    // The usual tuning goes last: it is most of a short file, which can then be cut anywhere and still play.
    const bool usual = tuning == encode_tuning(default_tuning());

    std::string bytes(replay_signature);
    put_chunk(bytes, "HEAD", encode_head(head));
    if (!usual) put_chunk(bytes, "TUNE", deflated(tuning));
    bytes += chunks_;
    if (open_ticks_ > 0) {
        std::string content;
        put_ticks(content, game);
        put_chunk(bytes, "TICK", content);
    }
    if (usual) put_chunk(bytes, "TUNE", deflated(tuning));
    put_chunk(bytes, "DONE", {});
    return bytes;
}

}  // namespace swathe::game
