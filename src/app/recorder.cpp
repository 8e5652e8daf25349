#include "app/recorder.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "app/run.hpp"
#include "app/trace.hpp"
#include "core/error.hpp"
#include "formats/wav_writer.hpp"

namespace swathe::app {
namespace {

void write_agents(OutputFile& file, const game::Game& game) {
    const crowd::Agents& agents = game.horde().crowd().agents();
    file.write("kind,x,y,z,radius,state\n");
    for (std::size_t row = 0; row < agents.count; ++row) {
        if (agents.id[row] == crowd::no_agent) continue;
        file.write(fmt::format("{},{:.4f},{:.4f},{:.4f},{},{}\n", name_of(game.horde()[agents.id[row]].kind),
                               agents.x[row], agents.y[row], agents.z[row], game.setup().tuning.crowd.radius,
                               game::name_of(game.horde()[agents.id[row]].state)));
    }
    constexpr std::array states{"walk", "wait", "flee"};
    for (const game::Civilian& one : game.civilians().all()) {
        file.write(fmt::format("civilian,{:.4f},{:.4f},{:.4f},{},{}\n", one.position.x, one.position.y,
                               one.position.z, game::Civilian::radius,
                               states[static_cast<std::size_t>(one.state)]));
    }
}

}  // namespace

void check_files_differ(const RunOptions& options, const std::string& picture) {
    namespace fs = std::filesystem;
    std::vector<std::pair<std::string_view, std::string>> files{{{"--script", options.script},
                                                                 {"--tuning", options.tuning},
                                                                 {"--trace", options.trace},
                                                                 {"--agents", options.agents},
                                                                 {"--wav", options.wav},
                                                                 {"--record", options.record},
                                                                 {"--replay", options.replay},
                                                                 {"-o", picture}}};
    // A replay may be its own ghost, and a run may take the place of the ghost that it raced.
    if (options.ghost != options.replay && options.ghost != options.record)
        files.emplace_back("--ghost", options.ghost);
    if (options.enemy.find('.') != std::string::npos) files.emplace_back("--enemy", options.enemy);
    if (options.level.name.find('.') != std::string::npos) files.emplace_back("LEVEL", options.level.name);
    for (const std::string& elevation : options.level.elevation) files.emplace_back("--dem", elevation);
    std::vector<std::pair<std::string_view, fs::path>> seen;
    for (const auto& [option, path] : files) {
        std::error_code error;
        if (path.empty() || fs::is_other(path, error)) continue;
        const fs::path whole = fs::weakly_canonical(fs::absolute(path), error);
        if (error) continue;
        for (const auto& [earlier, other] : seen) {
            if (other == whole && earlier != option)
                throw InputError(path, fmt::format("it is named by both {} and {}", earlier, option),
                                 "give each a file of its own");
        }
        seen.emplace_back(option, whole);
    }
}

Recorder::Recorder(const RunOptions& options) {
    check_files_differ(options);
    if (!options.trace.empty()) trace_.emplace(options.trace);
    if (!options.agents.empty()) agents_.emplace(options.agents);
    if (!options.record.empty()) replay_.emplace(options.record);
    if (options.wav.empty()) return;
    wav_.emplace(options.wav);
    sound_.emplace(audio::Output::memory);
}

void Recorder::record(Run& run) {
    if (sound_) {
        run.sound_through(*sound_);
        sound_->render_tick(samples_);
    }
    try {
        if (trace_) trace_->write(trace_line(run));
    } catch (const InputError&) {
        trace_.reset();
        throw;
    }
}

void Recorder::finish(const Run& run) {
    finish(run, replay_ ? run.replay_bytes(run.plan().occasion) : "");
}

void Recorder::finish(const Run& run, std::string_view replay) {
    if (replay_) replay_->write(replay);
    if (agents_) write_agents(*agents_, run.game());
    if (wav_) wav_->write(formats::encode_wav(samples_, 2, audio::sample_rate));
    for (std::optional<OutputFile>* file : {&replay_, &trace_, &agents_, &wav_}) {
        if (file->has_value()) (*file)->commit();
    }
}

}  // namespace swathe::app
