const button = document.querySelector('button');
button.addEventListener('click', () => button.textContent++);
button.dataset.state = 'playing';
