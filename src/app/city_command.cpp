#include "app/commands.hpp"
#include "app/progress.hpp"
#include "app/reports.hpp"
#include "app/towns.hpp"
#include "core/error.hpp"
#include "core/output_file.hpp"
#include "formats/scenery_rules.hpp"
#include "formats/scenery_writer.hpp"

namespace swathe::app {

void perform(const ImportCity& options) {
    remove_unfinished_files_when_interrupted();
    std::optional<OutputFile> output;
    if (!options.output.empty()) output.emplace(options.output);
    crowd::Workers workers(options.threads);
    Progress progress(options.map.name);
    const Town town =
        import_town(options.map, Cover::as_asked, output ? city::Textures::painted : city::Textures::left_out,
                    workers, progress);
    if (output) {
        progress.reach("writing the level", 0.8f);
        if (town.city.scenery.mesh.triangle_count() > formats::most_triangles)
            throw InputError(options.map.name, formats::too_many_triangles,
                             "export a part of it with --radius");
        output->write(formats::encode_level(town.city.scenery));
        output->commit();
    }
    print_city(town);
}

}  // namespace swathe::app
