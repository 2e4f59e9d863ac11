#include "formats/rows/row_reader.h"
#include "formats/words/amount_text.h"

#include <QBuffer>
#include <QHash>

#include <cstdlib>

/// Any bytes are read or refused, and a row that is read survives being written and read again.
/// The first byte chooses the options.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    using namespace ws;
    if (size == 0)
        return 0;
    const unsigned choice = static_cast<unsigned char>(data[0]);
    ReadOptions options;
    options.countLine = std::array<std::optional<bool>, 4>{{{}, {}, true, false}}[choice % 4];
    options.decimal =
        std::array<std::optional<DecimalMark>, 4>{{{}, {}, DecimalMark::Point, DecimalMark::Comma}}[choice / 4 % 4];
    options.column = std::array{"", "", "2", "all"}[choice / 16 % 4];

    options.game = std::array{0, 2, ReadOptions::allGames, 0}[choice / 64];
    options.threads = 2;

    // Some texts have their middle third repeated, to reach the code that reads long ones.
    QByteArray text(data + 1, static_cast<qsizetype>(size) - 1);
    if (const qsizetype third = text.size() / 3; third > 0 && qHash(text, 0) % 256 == 0)
        text.insert(third, text.sliced(third, third).repeated(400'000 / third));
    QBuffer input(&text);
    input.open(QIODevice::ReadOnly);
    RowPtr row;
    try {
        row = readRows(input, options).row();
    } catch (const Refusal&) {
        return 0;
    }
    if (*readRow(rowText(*row)) != *row)
        std::abort();
    return 0;
}
