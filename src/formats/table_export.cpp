#include "formats/table_export.h"

#include "formats/words/amount_text.h"

namespace ws {

void writeTableCsv(const StateTable& table, const ByteSink& sink, const CancelToken& token)
{
    for (int row = 0; row < table.rows().size(); ++row) {
        token.advance(row, table.rows().size());
        QString line;
        for (int column = 0; column < table.columns().size(); ++column) {
            if (const std::optional<State> state = table.stateAt(row, column))
                line += decimalText(table.collects(*state), table.row().unit());
            line += u',';
        }
        line.back() = u'\n';
        sink(line.toLatin1());
    }
}

} // namespace ws
