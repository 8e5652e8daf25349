#pragma once

#include <filesystem>

namespace swathe::sound_viewer {

// Writes each theme as a WAV file and a piano roll, with the intensity rising from nothing to full over its
// first three sections. Prints how loud each part is at full intensity, and what the band costs.
void view_music(const std::filesystem::path& folder);

}  // namespace swathe::sound_viewer
