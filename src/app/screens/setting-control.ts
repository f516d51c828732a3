import {
  type Choice,
  type Setting,
  type Settings,
  type SettingValue,
  type Toggle,
  valueOf,
  type Volume,
} from '../../core/settings.ts';
import { html, send, setAttributes, setText, uniqueId } from '../../ui/dom.ts';

export interface SettingControl {
  readonly element: HTMLElement;
  /** `current` is the same setting, whose options may have changed with the others. */
  show(current: Setting, settings: Settings): void;
}

/** More options than this go in a drop-down. */
const MOST_SEGMENTS = 4;

function sendOnChange(input: HTMLElement, key: string, read: () => SettingValue): void {
  input.addEventListener('change', () => send(input, { type: 'set', key, value: read() }));
}

function describedBy(control: HTMLElement, text = ''): HTMLElement {
  const hint = html('p', { class: 'soft', id: uniqueId() }, text);
  control.setAttribute('aria-describedby', hint.id);
  return hint;
}

export function settingRow(
  setting: Pick<Setting, 'label' | 'hint'>,
  input: HTMLElement,
  hint = describedBy(input, setting.hint),
): HTMLElement {
  input.id = uniqueId();
  const label = html('label', { for: input.id }, setting.label);
  return html('div', { class: 'setting' }, label, input, hint);
}

function segments(setting: Choice): SettingControl {
  const element = html('fieldset', { class: 'setting' }, html('legend', {}, setting.label));
  const hint = describedBy(element);
  const options = setting.options.map((option) => {
    const input = html('input', { type: 'radio', name: setting.key, value: option.value });
    sendOnChange(input, setting.key, () => option.value);
    return { option, input, label: html('label', {}, input, html('span', {}, option.label)) };
  });
  element.append(html('div', { class: 'segments' }, ...options.map(({ label }) => label)), hint);
  return {
    element,
    show(_, settings) {
      for (const { option, input } of options) {
        input.checked = option.value === valueOf(setting, settings);
        if (input.checked) setText(hint, option.hint ?? setting.hint ?? '');
      }
    },
  };
}

function dropDown(setting: Choice): SettingControl {
  const options = setting.options.map(({ value, label }) => html('option', { value }, label));
  const select = html('select', { class: 'field' }, ...options);
  const hint = describedBy(select);
  sendOnChange(select, setting.key, () => select.value);
  return {
    element: settingRow(setting, select, hint),
    show(current, settings) {
      options.forEach((option, index) => {
        const disabled = 'options' in current && current.options[index]?.disabled;
        setAttributes(option, { disabled });
      });
      select.value = valueOf(setting, settings);
      setText(hint, current.hint ?? '');
    },
  };
}

function toggle(setting: Toggle): SettingControl {
  const input = html('input', { type: 'checkbox', role: 'switch' });
  sendOnChange(input, setting.key, () => input.checked);
  return {
    element: settingRow(setting, input),
    show: (_, settings) => (input.checked = valueOf(setting, settings)),
  };
}

function slider(setting: Volume): SettingControl {
  const input = html('input', { type: 'range', min: 0, max: 100, step: 5 });
  sendOnChange(input, setting.key, () => input.valueAsNumber);
  input.addEventListener('change', () => send(input, { type: 'cue', cue: 'hit' }));
  return {
    element: settingRow(setting, input),
    show: (_, settings) => (input.valueAsNumber = valueOf(setting, settings)),
  };
}

export function settingControl(setting: Setting): SettingControl {
  if ('options' in setting) {
    return setting.options.length > MOST_SEGMENTS ? dropDown(setting) : segments(setting);
  }
  const { fallback } = setting;
  return typeof fallback === 'boolean'
    ? toggle({ ...setting, fallback })
    : slider({ ...setting, fallback });
}
