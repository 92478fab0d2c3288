// All that a rule can call. The built-in rules use nothing else, and test/api/tools.test.ts holds them to it.
export { optional } from "valibot";
export { aim, alliesBeside, angleAt, answerTo, areaAt, armourClassOf, asShifted, attackInHand, blowsLeftFor, bodyArmourOf, breakGear, canAct, canShift, chooses, damageSpanOf, DEED, defineDeed, defineRule, defineWeaponDeed, dropGear, droppedFrom, FACES, facesHitting, FEET_PER_INCH, feetApart, figureOf, figuresAt, figuresInLine, figuresOn, figuresWho, findFigure, findWeapon, foesAt, foesInContact, foesOf, followUp, formationNamed, formationOf, forStatus, freeBlow, freshBearing, gapsBetween, gather, ground, hasFoeInContact, hasStatus, hasTrait, headingOf, headingTo, hitsOn, Id, Impossible, inContact, inflict, isAfoot, isBroken, isHelpless, isInFight, isPlayerCharacter, isStanding, isThreatened, isUp, layoutOf, linksOf, listOf, marksOf, meleeIntentOf, membersOf, memoryOf, modifier, moveOf, mustBeAble, mustBeOwnStepFor, mustBeTimeFor, mustBeToHand, mustHaveAttack, mustHaveWholeMove, mustNotBeBarred, mustSpendMove, NATURAL, nextInRank, noneOf, noteContacts, oddsOf, oneOf, openingFor, orderGiven, parseFormula, parseHitDice, part, phaseAllows, phaseOf, quarterStruck, reader, remembered, rollDie, rollFormula, rollSave, rollToHit, roundOfContact, setPlace, setStatus, shieldCarriedBy, shieldOf, shift, shiftsWithin, SIZES, spaceAt, spend, spendAttack, spendBlow, spendMove, Spot, stackFor, standsBeside, standsWithin, stateOf, stepAlong, stepOf, strayHit, strideOf, strikeBack, sumOf, tableOf, TARGET, targetOf, threatens, turned, turnOf, voiceOf, weaponInHand, weaponNotesOf, weaponOf, whole, wholeNumber, wholeStepsIn, yesOrNo } from "../engine/index.ts";
export { capabilityOf, isFantastic, isHero } from "../rules/shared/capability.ts";
export { grip, gripName, gripOffers } from "../rules/shared/grip.ts";
export { forgetGroundLost, groundLostBy, loseGround } from "../rules/shared/ground-lost.ts";
export { hitDiceOf, poolOf } from "../rules/shared/hit-dice.ts";
export { MANEUVER } from "../rules/shared/maneuver.ts";
export { matrixStepOf } from "../rules/shared/matrix-steps.ts";
export { canRout, checkMorale } from "../rules/shared/morale-roll.ts";
export { rally } from "../rules/shared/rally.ts";
export { isLarger } from "../rules/shared/sizes.ts";
export { fitsIn, gripOf, needsOf, otherGripsOf, spaceTableOf } from "../rules/shared/space-table.ts";
export { formationTroop, hasPlayers, loneTroop, readTroopOrder, sideTroop, troopNamed } from "../rules/shared/troops.ts";
