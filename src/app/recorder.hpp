#pragma once

#include "app/options.hpp"
#include "audio/soundscape.hpp"
#include "core/output_file.hpp"

namespace swathe::app {

class Run;

// The files that a run writes. They are opened first, so that a bad path is found before a long run.
class Recorder {
public:
    explicit Recorder(const RunOptions& options);

    // Call after every tick. If the trace cannot be written this throws, once, and the others go on without
    // it.
    void record(Run& run);
    void finish(const Run& run);
    // With a replay that was taken earlier.
    void finish(const Run& run, std::string_view replay);

private:
    std::optional<OutputFile> trace_, agents_, wav_, replay_;
    std::optional<audio::Soundscape> sound_;
    std::vector<std::int16_t> samples_;
};

// Throws InputError if two of a command's files are the same one, since writing it would lose the other.
void check_files_differ(const RunOptions& options, const std::string& picture = {});

}  // namespace swathe::app
