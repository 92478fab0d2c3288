import { admitModules } from "./api/registration.ts";
import { listenForPrompts } from "./apps/actions/answering.ts";
import { registerHotbar } from "./apps/actions/hotbar.ts";
import { registerTargets } from "./apps/actions/targets.ts";
import { registerAreaForm } from "./apps/area-form.ts";
import { registerCharacters } from "./apps/characters/register.ts";
import { registerKeys } from "./apps/keys/register.ts";
import { registerLaunchers } from "./apps/launchers.ts";
import { registerParty } from "./apps/party/register.ts";
import { registerPaste } from "./apps/paste/register.ts";
import { refresh, refreshItemSheets, registerRefresh } from "./apps/refresh.ts";
import { registerRuleBook } from "./apps/rule-book/register.ts";
import { registerSheets } from "./apps/sheets/index.ts";
import { registerJoining } from "./apps/tracker/joining.ts";
import { Target20Tracker } from "./apps/tracker/tracker.ts";
import { registerWelcome } from "./apps/welcome/register.ts";
import { registerMaps } from "./battle/map.ts";
import { registerHud } from "./canvas/hud.ts";
import { registerOverlay } from "./canvas/overlay.ts";
import { registerPacing } from "./canvas/pacing.ts";
import { Target20Ruler } from "./canvas/ruler.ts";
import { fetchCrowdCommands } from "./crowd-commands.ts";
import { registerActorsAndItems } from "./documents/actors-and-items.ts";
import { registerEncounters } from "./documents/encounters.ts";
import { registerIntegrations } from "./integrations/register.ts";
import { checkFormat, registerLock } from "./migrations/format.ts";
import { openDesk } from "./referee/desk.ts";
import { registerLapsing } from "./referee/lapsing.ts";
import { registerLedger } from "./referee/unfinished.ts";
import { secondsInRound } from "./rulebook.ts";
import { registerSettings } from "./settings.ts";
import { registerStatuses } from "./statuses.ts";
import { templatePath } from "./words.ts";

function applySettings(): void {
  CONFIG.time.roundTime = secondsInRound();
  refresh();
  refreshItemSheets();
}

Hooks.once("init", () => {
  admitModules();
  registerSettings(applySettings);
  registerActorsAndItems();
  registerEncounters();
  registerStatuses();
  CONFIG.ui.combat = Target20Tracker;
  CONFIG.Token.rulerClass = Target20Ruler;
  registerSheets();
  registerRuleBook();
  registerTargets();
  registerHud();
  registerOverlay();
  registerPacing();
  registerAreaForm();
  registerHotbar();
  registerKeys();
  registerJoining();
  registerMaps();
  registerRefresh();
  registerLapsing();
  registerLedger(refresh);
  registerLock();
  registerLaunchers();
  registerCharacters();
  registerPaste();
  registerParty();
  registerWelcome();
  const partials = ["parts/action", "parts/crowd", "parts/notes", "parts/orders"];
  void foundry.applications.handlebars.loadTemplates(partials.map(templatePath));
});

registerIntegrations();

Hooks.once("ready", () => {
  openDesk();
  listenForPrompts();
  applySettings();
  void checkFormat();
  if (game.user.isGM) void fetchCrowdCommands().then(refresh);
});
