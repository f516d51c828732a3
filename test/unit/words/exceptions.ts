// Answers that look like inflections but are everyday words in their own right. Model-labelled.
import { list } from './support.ts';

/** Mostly met in the plural, or with a sense that the singular lacks. */
export const S_WORDS = list(`
  amends antics basics bellows blinds blues boxers braces checkers clothes contents credits
  customs darts dominoes drapes ethics folks fries fumes glasses goggles goods graphics grounds
  leggings lyrics manners overalls pants physics premises proceeds quarters rapids remains riches
  ruins savings scissors shambles shears shorts slacks stairs thanks troops trousers winnings
  woods
`);

/** Adjectives, and chance look-alikes such as seed. */
export const ED_WORDS = list(`
  absorbed addicted advanced aged agitated allied amused animated annoyed appalled armed armored
  assorted balanced barbed bearded biased blessed bored canned closed composed confused cramped
  crooked crowded curved dated dazed deceased deserted destined detailed devoted disabled doomed
  dotted educated engaged excited faded feed flawed fried garbled gifted gilded guarded haunted
  heated hurried hushed inflamed isolated jaded limited married masked mixed moped muffled
  obsessed outraged padded parched pickled pleased pointed poised polished powdered prized puzzled
  ragged refined related relaxed relieved reserved retired rigged rounded scared scented seasoned
  secluded seed shocked spirited spoiled spotted stranded stressed striped stuffed subdued tangled
  tanned thrilled tired troubled twisted united unmanned used varied wanted weed widowed winded
  winged worried wounded wrinkled
`);

/** Nouns and adjectives. */
export const ING_WORDS = list(`
  acting ailing alarming amazing amusing annoying aspiring backing baking banking bearing bedding
  binding blazing blessing blinding boating booking booming boring bowling boxing briefing budding
  building calling camping caring carving casing catering charming chilling clearing clipping
  clothing coating coding coloring cooking craving crossing cycling dancing daring dashing
  daunting dazzling diving drawing dressing dwelling ending enduring engaging evening exciting
  farming fasting feeling fencing filling fishing fitting flaming fleeting flooring freezing
  frosting funding gaming glaring greeting gripping haunting heading hearing heating helping
  hiking housing icing imposing inviting jogging kindling knitting landing lasting leading
  learning lighting liking lining living lodging longing loving marking matching meaning meeting
  menacing mining missing mourning moving offering opening outing padding painting parking parting
  piercing pleasing plumbing pressing racing raging railing ranking rating reading riding riveting
  rowing ruling running sailing saying seating serving setting sewing shipping shocking shopping
  sighting skating skiing soothing spacing speeding spelling sporting starving steering stifling
  stocking striking stuffing stunning surfing swelling swimming teaching tempting timing tiring
  topping touching towering training warning wedding willing winding wiring wording writing
  yearning
`);

/** Not comparatives, or not only that. */
export const ER_WORDS = list(`
  archer backer beater bother broker buffer camper cleaner cooler cracker customer cutter dresser
  flatter flipper forest founder gamer gardener hinder insider later layer lesser lighter litter
  liver loner lower mariner matter muster number offer opener outer outsider owner patter plumber
  porter primer shutter skewer slacker sneaker stapler stranger tamer teenager trimmer
`);
