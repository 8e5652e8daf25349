#pragma once

#include <memory>

#include "formats/rig_reader.hpp"

namespace swathe::formats {

namespace gltf {
class Document;
}

// Writes the pieces of a character as binary glTF files, each with its skeleton, clips and materials.
class RigWriter {
public:
    explicit RigWriter(const RigFile& source);
    ~RigWriter();

    // The material for caps, named `cut`: the source's, or else a new one after the rig's.
    [[nodiscard]] std::uint16_t cut_material() const { return cut_material_; }
    // `piece` has the rig's bones and bind space. Every triangle is written, even one with no area.
    [[nodiscard]] std::string encode(const mesh::Mesh& piece, const std::string& name) const;

private:
    std::unique_ptr<gltf::Document> common_;
    std::vector<Attributes> attributes_;  // for each material
    std::uint16_t plain_material_, cut_material_;
};

}  // namespace swathe::formats
