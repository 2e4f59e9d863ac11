#pragma once

namespace ws {

/// Installs the English plurals and then, if there is one, the translation for the system's language.
/// It makes English the default locale, for numbers. Requires the application object.
void installTranslations();

} // namespace ws
