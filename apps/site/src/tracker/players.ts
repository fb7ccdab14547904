import { showTelevision } from '@woundbook/seat/television';

addEventListener('hashchange', () => location.reload());
showTelevision(document.getElementById('root')!, location.hash.slice(1));
